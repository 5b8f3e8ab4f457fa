// Draws ThreeJsKitTest's scenes from the exported kit, and posts each result back to it.
import * as THREE from 'three';
import { loadAtlas, SLOTS } from './kit/lobesmith.js';

const setup = await (await fetch('setup.json')).json();
const renderer = new THREE.WebGLRenderer();
renderer.shadowMap.enabled = true;
const atlas = await loadAtlas();

const camera = new THREE.PerspectiveCamera(setup.fovY, 1, 0.1, 100);
camera.position.set(...setup.camera);
camera.lookAt(0, 0, 0);

const scene = new THREE.Scene();
const spheres = setup.spheres.map(({ slot, position }) => {
    const sphere = new THREE.Mesh(new THREE.SphereGeometry(1, 128, 64), atlas.createMaterial(slot).clone());
    sphere.position.set(...position);
    sphere.receiveShadow = true;
    return sphere;
});
const lights = setup.lights.map(({ color, intensity, direction, position, range }) => {
    const light = direction ? new THREE.DirectionalLight() : new THREE.PointLight(0, 0, range);
    light.color.setRGB(...color);
    light.intensity = intensity;
    light.position.set(...(direction?.map((part) => -10 * part) ?? position));
    return light;
});
scene.add(...spheres, ...lights);

const target = new THREE.WebGLRenderTarget(setup.size, setup.size, { type: THREE.FloatType });
async function draw(name) {
    const pixels = new Float32Array(4 * setup.size * setup.size);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.readRenderTargetPixels(target, 0, 0, setup.size, setup.size, pixels);
    await post(name, pixels);
}
await draw('faceted');
spheres.forEach(({ geometry }) => geometry.computeTangents());
await draw('lit');

// Maps that leave the look as it is, unless one is misread.
function flat(...rgb) {
    const texture = new THREE.DataTexture(new Float32Array([...rgb, 1]), 1, 1, THREE.RGBAFormat, THREE.FloatType);
    texture.needsUpdate = true;
    return texture;
}
for (const { material } of spheres) {
    material.setValues({ map: flat(0.5, 0.5, 0.5), normalMap: flat(0.5, 0.5, 1), roughnessMap: flat(0, 0.8, 0), roughnessMapMean: 0.8 });
    material.needsUpdate = true;
    material.color.multiplyScalar(2);
}
await draw('mapped');

// A roof between the first light and the spheres, out of the camera's sight.
const roof = new THREE.Mesh(new THREE.BoxGeometry(12, 12, 0.1), new THREE.MeshBasicMaterial({ colorWrite: false, depthWrite: false }));
roof.position.copy(lights[0].position).multiplyScalar(0.6);
roof.lookAt(0, 0, 0);
roof.castShadow = lights[0].castShadow = true;
scene.add(roof);
await draw('shadowed');

scene.remove(roof, ...lights);
scene.environment = new THREE.PMREMGenerator(renderer)
    .fromScene(Object.assign(new THREE.Scene(), { background: new THREE.Color(1, 1, 1) }), 0, 0.1, 100, { size: 16 }).texture;
await draw('furnace');

scene.environment = null;
scene.add(lights[0]);
spheres.forEach((sphere) => { sphere.material = atlas.createMaterial(SLOTS.GLASS); });
await draw('glass');

const WRONG = {
    none: () => {},
    flipped: ({ lobes }) => { lobes.flipY = true; },
    srgb: ({ materials }) => { materials.colorSpace = THREE.SRGBColorSpace; },
    filtered: ({ materials }) => { materials.minFilter = materials.magFilter = THREE.LinearFilter; },
    unfiltered: ({ lobes }) => { lobes.minFilter = lobes.magFilter = THREE.NearestFilter; },
};
for (const name of [...Object.keys(WRONG), ...setup.damagedFolders]) {
    const suspect = await (name in WRONG ? loadAtlas() : loadAtlas(`${name}/`));
    WRONG[name]?.(suspect.textures);
    await post(`check-${name}`, suspect.selfCheck(renderer).map(({ message }) => message).join('\n'));
}

const sample = Object.assign(document.createElement('iframe'), { src: 'kit/index.html' });
document.body.append(sample);
const status = () => sample.contentDocument?.getElementById('status')?.textContent ?? 'If';
while (status().startsWith('If')) {
    await new Promise((resume) => setTimeout(resume, 50));
}
await post('sample', status());
await post('names', atlas.materials.map(({ name }) => atlas.createMaterial(name).name).join('\0'));
await post('done', complaints.join('\n'));
