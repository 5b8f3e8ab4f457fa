// Lobesmith materials for three.js's WebGLRenderer. README.md shows how to use them.
import * as THREE from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';

/** The slot of each material. */
export const SLOTS = Object.freeze({
{{slots}}
});

const TABLES = [
    { name: 'materials', file: 'materials.png', uniform: 'lobesmithMaterials' },
    { name: 'tints', file: 'tints.exr', uniform: 'lobesmithTints' },
    { name: 'roughness', file: 'roughness.exr', uniform: 'lobesmithRoughnesses' },
    { name: 'lobes', file: 'lobes.exr', uniform: 'lobesmithLobes', bilinear: true },
    { name: 'masking', file: 'masking.exr', uniform: 'lobesmithMaskings', bilinear: true },
];

// In the order of the self-check's bits.
const FAULTS = [
    ['flipped', 'set flipY to false, and do not flip the file'],
    ['sRGB-decoded', 'set colorSpace to NoColorSpace'],
    ['channel-swapped', 'keep the channels in RGB order'],
    ['filtered', 'use NearestFilter on tables of IDs, and resize no table'],
    ['compressed', 'serve the file as it was exported, and from the same export as the others'],
    ['unfiltered', 'use LinearFilter'],
];

const EMPTY_SLOT = { name: 'Empty slot', kind: 'standard', albedo: [1, 0, 1], orientation: 'upright', angle: 0 };

/** Loads the atlas in a folder, by default this module's. A folder's URL ends with a slash. */
export async function loadAtlas(folder = new URL('.', import.meta.url)) {
    const url = (file) => new URL(file, new URL(folder, document.baseURI)).href;
    const text = (file) => new THREE.FileLoader().loadAsync(url(file));
    const [manifest, library, check, ...textures] = await Promise.all([
        text('atlas.json').then(JSON.parse),
        text('lobesmith.glsl'),
        text('lobesmith-check.glsl'),
        ...TABLES.map((table) => loadTable(url(table.file), table)),
    ]);
    // EXRLoader puts the bottom row first.
    return new LobesmithAtlas(manifest, `#define LOBESMITH_BOTTOM_ROW_FIRST\n${library}`, check, textures);
}

async function loadTable(url, { file, bilinear }) {
    // Every WebGL 2 device filters half floats; not all filter full ones.
    const loader = file.endsWith('.exr')
        ? new EXRLoader().setDataType(bilinear ? THREE.HalfFloatType : THREE.FloatType)
        : new THREE.TextureLoader();
    const texture = await loader.loadAsync(url);
    texture.colorSpace = THREE.NoColorSpace;
    texture.flipY = false;
    texture.generateMipmaps = false;
    texture.minFilter = texture.magFilter = bilinear ? THREE.LinearFilter : THREE.NearestFilter;
    return texture;
}

/** The tables that all Lobesmith materials share. */
export class LobesmithAtlas {
    constructor(manifest, library, check, textures) {
        /** The filled slots, as atlas.json lists them. */
        this.materials = manifest.materials;
        this.textures = Object.fromEntries(TABLES.map(({ name }, at) => [name, textures[at]]));
        this.library = library;
        this.check = check;
    }

    get uniforms() {
        return Object.fromEntries(TABLES.map(({ name, uniform }) => [uniform, { value: this.textures[name] }]));
    }

    /** Makes the material of a slot number or a name. The parameters are those of MeshStandardMaterial. */
    createMaterial(slotOrName, parameters = {}) {
        const entry = this.materials.find(({ slot, name }) => slot === slotOrName || name === slotOrName);
        if (!entry && !(Number.isInteger(slotOrName) && slotOrName >= 0 && slotOrName < 256)) {
            throw new Error(`The Lobesmith atlas has no material ${JSON.stringify(slotOrName)}.`);
        }
        return new LobesmithMaterial(this, entry ?? { ...EMPTY_SLOT, slot: slotOrName }, parameters);
    }

    /** Reads known texels on the GPU, and returns a { file, fault, message } for each wrong setting. */
    selfCheck(renderer) {
        const material = new THREE.ShaderMaterial({
            uniforms: this.uniforms,
            vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
            fragmentShader: `${this.library}\n${this.check}
                void main() {
                    gl_FragColor = vec4(float(lobesmithSelfCheck(int(gl_FragCoord.x))) / 255.0, 1.0, 0.0, 1.0);
                }`,
        });
        const quad = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
        quad.frustumCulled = false;
        const target = new THREE.WebGLRenderTarget(TABLES.length, 1);
        const pixels = new Uint8Array(4 * TABLES.length);
        const previous = renderer.getRenderTarget();
        renderer.setRenderTarget(target);
        renderer.render(quad, new THREE.OrthographicCamera());
        renderer.readRenderTargetPixels(target, 0, 0, TABLES.length, 1, pixels);
        renderer.setRenderTarget(previous);
        [target, material, quad.geometry].forEach((resource) => resource.dispose());
        if (pixels[1] !== 255) {
            throw new Error('The Lobesmith self-check did not draw; the console has the shader log.');
        }
        return TABLES.flatMap(({ file }, at) => FAULTS
            .filter((_, bit) => (pixels[4 * at] >> bit) & 1)
            .map(([fault, remedy]) => ({ file, fault, message: `${file} is ${fault}: ${remedy}.` })));
    }

    dispose() {
        Object.values(this.textures).forEach((texture) => texture.dispose());
    }
}

const DIRECT_LIGHT = /* glsl */ `
uniform int lobesmithSlot;
uniform float lobesmithAngle;
uniform float lobesmithRoughnessMapMean;

LobesmithMaterial lobesmithSurface;
vec3 lobesmithTangent;

void RE_Direct_Lobesmith(const in IncidentLight light, const in vec3 position, const in vec3 n, const in vec3 toViewer,
        const in vec3 clearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflected) {
    reflected.directDiffuse += light.color * saturate(dot(n, light.direction)) * BRDF_Lambert(material.diffuseContribution);
    reflected.directSpecular += light.color
        * lobesmithHighlight(lobesmithSurface, material.diffuseColor, n, lobesmithTangent, light.direction, toViewer);
}

#undef RE_Direct
#define RE_Direct RE_Direct_Lobesmith
`;

// three.js shades in view space.
const TANGENTS = {
    upright: 'mat3(viewMatrix) * lobesmithUprightTangent(normal * mat3(viewMatrix))',
    screen: 'lobesmithProjectedTangent(normal, vec3(1.0, 0.0, 0.0))',
    uv: 'lobesmithTurnedTangent(normal, lobesmithMeshAlongU(), lobesmithAngle)',
};

// three.js passes a mesh's tangents on only for normal maps. A mesh without any reads them as zero.
const VERTEX_TANGENT = {
    declarations: /* glsl */ `
#ifndef USE_TANGENT
    attribute vec4 tangent;
#endif
varying vec3 vLobesmithAlongU;
`,
    main: /* glsl */ `
vec4 alongU = vec4(tangent.xyz, 0.0);
#ifdef USE_SKINNING
    alongU = skinMatrix * alongU;
#endif
#ifdef USE_BATCHING
    alongU = batchingMatrix * alongU;
#endif
#ifdef USE_INSTANCING
    alongU = instanceMatrix * alongU;
#endif
vLobesmithAlongU = (modelViewMatrix * alongU).xyz;
`,
    fragment: /* glsl */ `
varying vec3 vLobesmithAlongU;

vec3 lobesmithMeshAlongU() {
    vec3 faceted = lobesmithAlongU(-dFdx(vViewPosition), -dFdy(vViewPosition), dFdx(vUv), dFdy(vUv));
    return vLobesmithAlongU == vec3(0.0) ? faceted : vLobesmithAlongU;
}
`,
};

// Fills in three.js's own material too, so that environments, probes and area lights see the nearest GGX.
const surface = (orientation) => /* glsl */ `
lobesmithSurface = lobesmithMaterial(lobesmithSlot);
#ifdef USE_ROUGHNESSMAP
    lobesmithSurface.roughness =
        lobesmithShiftedRoughness(lobesmithSurface.roughness, texelRoughness.g - lobesmithRoughnessMapMean);
#endif
lobesmithTangent = ${TANGENTS[orientation]};
roughnessFactor = lobesmithGgxRoughness(lobesmithSurface);
metalnessFactor = 0.0;
#include <lights_physical_fragment>
material.specularColor = lobesmithSpecularColour(diffuseColor.rgb, lobesmithSurface.tint);
material.specularColorBlended = material.specularColor;
material.diffuseContribution = lobesmithDiffuseColour(diffuseColor.rgb, lobesmithSurface.tint);
#ifdef PREMULTIPLIED_ALPHA
    material.diffuseContribution *= diffuseColor.a;
#endif
`;

/** A MeshStandardMaterial whose highlight is a slot's painted lobe. Its roughness and metalness are not used. */
export class LobesmithMaterial extends THREE.MeshStandardMaterial {
    constructor(atlas, entry, parameters = {}) {
        super({ name: entry.name });
        this.atlas = atlas;
        this.entry = entry;
        /** The roughness map's average. Texels above it roughen the slot, and those below polish it. */
        this.roughnessMapMean = 0.5;
        this.color.setRGB(...entry.albedo, THREE.LinearSRGBColorSpace);
        if (entry.kind === 'transparent') {
            this.setValues({ transparent: true, premultipliedAlpha: true, depthWrite: false, opacity: entry.opacity });
        }
        this.setValues(parameters);
    }

    onBeforeCompile(shader) {
        const material = this;
        Object.assign(shader.uniforms, this.atlas.uniforms, {
            lobesmithSlot: { value: this.entry.slot },
            lobesmithAngle: { value: THREE.MathUtils.degToRad(this.entry.angle) },
            lobesmithRoughnessMapMean: { get value() { return material.roughnessMapMean; } },
        });
        const followsUv = this.entry.orientation === 'uv';
        if (followsUv) {
            shader.defines = { ...shader.defines, USE_UV: '' };
            shader.vertexShader = VERTEX_TANGENT.declarations + shader.vertexShader
                .replace('#include <normal_vertex>', (chunk) => chunk + VERTEX_TANGENT.main);
        }
        const functions = [this.atlas.library, DIRECT_LIGHT, followsUv ? VERTEX_TANGENT.fragment : ''];
        shader.fragmentShader = shader.fragmentShader
            .replace('#include <lights_physical_pars_fragment>', (chunk) => [chunk, ...functions].join('\n'))
            .replace('#include <lights_physical_fragment>', () => surface(this.entry.orientation))
            // Opacity has dimmed the diffuse light already, and must not dim reflections.
            .replace('#include <premultiplied_alpha_fragment>', '');
    }

    customProgramCacheKey() {
        return `lobesmith ${this.atlas.textures.materials.id} ${this.entry.orientation}`;
    }

    clone() {
        return new LobesmithMaterial(this.atlas, this.entry, { roughnessMapMean: this.roughnessMapMean }).copy(this);
    }
}
