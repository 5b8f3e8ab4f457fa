package org.lobesmith.app.export.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.export.engine.LitSpheres.ENGINE_SIZE;
import static org.lobesmith.app.export.engine.LitSpheres.GRAZING;
import static org.lobesmith.app.export.engine.LitSpheres.KEY;
import static org.lobesmith.app.export.engine.LitSpheres.SIZE;

import com.jme3.asset.AssetManager;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Box;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.export.Tables;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Mesh;

/** Compiles the exported kit, and runs it in jMonkeyEngine. */
class JmeKitTest {
    private static RenderThread thread;
    private static WindowlessJme engine;
    private static JmeKit kit;
    private static AssetManager assets;
    private static JmeKit.Atlas atlas;

    @BeforeAll
    static void start(@TempDir Path folder, @TempDir Path classes) throws Exception {
        kit = JmeKit.compile(Tables.export(Tables.MIXED, "jme", folder), classes);
        assets = kit.assets();
        atlas = kit.load(assets);
        thread = new RenderThread();
        engine = thread.call(context -> new WindowlessJme());
    }

    @AfterAll
    static void stop() {
        thread.close();
    }

    @Test
    void drawsWhatWeDraw() {
        FloatImage ours = LitSpheres.ourRender(List.of(KEY, GRAZING));
        Node scene = spheres(atlas::material, sun(KEY), sun(GRAZING));
        LitSpheres.assertAlike("jme", draw(scene, view -> {}), ours);

        Node bare = spheres(atlas::material, sun(KEY), sun(GRAZING));
        bare.getChildren().forEach(sphere -> ((Geometry) sphere).getMesh().clearBuffer(VertexBuffer.Type.Tangent));
        LitSpheres.assertAlike("jme-faceted", draw(bare, view -> {}), ours);
    }

    /** These maps leave the look as it is, unless one is misread. */
    @Test
    void takesMaps() {
        Node scene = spheres(
                slot -> {
                    Material material = atlas.material(slot);
                    material.setColor(
                            "BaseColor",
                            material.<ColorRGBA>getParamValue("BaseColor").mult(2));
                    material.setTexture("BaseColorMap", flat(0.5f, 0.5f, 0.5f));
                    material.setTexture("NormalMap", flat(0.5f, 0.5f, 1));
                    material.setTexture("RoughnessMap", flat(0.8f, 0, 0));
                    material.setFloat("RoughnessMapMean", 0.8f);
                    material.setFloat("AlphaDiscardThreshold", 0.5f);
                    return material;
                },
                sun(KEY));
        LitSpheres.assertAlike("jme-mapped", draw(scene, view -> {}), LitSpheres.ourRender(List.of(KEY)));
    }

    /** The engine's falloff is its own, so a bulb without a radius, far away, stands in for the sun. */
    @Test
    void takesPointLights() {
        DirectionalLight sun = sun(KEY);
        Light bulb = new PointLight(sun.getDirection().mult(-1e4f), sun.getColor(), 0);
        LitSpheres.assertAlike(
                "jme-point", draw(spheres(atlas::material, bulb), view -> {}), LitSpheres.ourRender(List.of(KEY)));
    }

    @Test
    void opacityDimsDiffuseLightOnly() {
        Node scene = spheres(slot -> atlas.material(LitSpheres.GLASS_SLOT), sun(KEY));
        scene.setQueueBucket(RenderQueue.Bucket.Transparent);
        LitSpheres.assertAlike("jme-glass", draw(scene, view -> {}), LitSpheres.ourGlass());
    }

    @Test
    void castsAndTakesTheEnginesShadows() {
        DirectionalLight sun = sun(KEY);
        Node scene = spheres(atlas::material, sun);
        Geometry roof = new Geometry("roof", new Box(6, 6, 0.1f));
        roof.setMaterial(atlas.material(0));
        roof.setLocalTranslation(sun.getDirection().mult(-14));
        scene.attachChild(roof);
        scene.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        double open = brightness(draw(scene, view -> {}));
        double shaded = brightness(draw(scene, view -> {
            DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assets, 256, 1);
            shadows.setLight(sun);
            shadows.setShadowIntensity(1);
            view.addProcessor(shadows);
        }));
        assertThat(open).isGreaterThan(500);
        assertThat(shaded).isLessThan(0.02 * open);
    }

    @Test
    void takesTheEnginesProbes() {
        byte[] white = new byte[4];
        Arrays.fill(white, (byte) 255);
        ArrayList<ByteBuffer> faces = new ArrayList<>(Collections.nCopies(6, BufferUtils.createByteBuffer(white)));
        LightProbe probe = new LightProbe();
        probe.setPrefilteredMap(
                new TextureCubeMap(new Image(Image.Format.RGBA8, 1, 1, 0, faces, new int[] {4}, ColorSpace.Linear)));
        probe.setShCoeffs(Collections.nCopies(9, Vector3f.ZERO).toArray(Vector3f[]::new));
        probe.getArea().setRadius(100);
        probe.setReady(true);
        LitSpheres.assertReflectsWhiteAsGold(draw(spheres(atlas::material, probe), view -> {}));
    }

    @Test
    void theSampleDraws() {
        Node scene = new Node();
        FloatImage picture = draw(scene, view -> kit.populate(scene, view, assets, atlas));
        LitSpheres.save("jme-sample", picture);
        assertThat(scene.getChildren()).hasSize(Tables.MIXED.materials().size() + 1);
        assertThat(brightness(picture)).isGreaterThan(3 * 0.03 * SIZE * SIZE);
    }

    @Test
    void namesArriveAsText() {
        assertThat(Tables.AWKWARD_NAMES)
                .allMatch(name -> atlas.material(name).getName().equals(name));
    }

    @Test
    void selfCheckPassesTheKit() {
        assertThat(selfCheck(atlas)).isEmpty();
    }

    @Test
    void selfCheckNamesTheEnginesDefaultFlip() {
        assertThat(selfCheck(kit.load(assets, assets::loadTexture)))
                .containsExactly("tints.png is flipped", "lobes.png is flipped", "masking.png is flipped");
    }

    @Test
    void selfCheckNamesWrongTextureSettings() {
        JmeKit.Atlas suspect = kit.load(kit.assets());
        Texture materials = suspect.texture("Materials");
        suspect.texture("Tints").setMagFilter(Texture.MagFilter.Bilinear);
        suspect.texture("Lobes").setMagFilter(Texture.MagFilter.Nearest);
        materials.getImage().setColorSpace(ColorSpace.sRGB);
        assertThat(selfCheck(suspect))
                .containsExactly("materials.png is sRGB-decoded", "tints.png is filtered", "lobes.png is unfiltered");
    }

    @Test
    void selfCheckNamesDamagedFiles(@TempDir Path folder) throws IOException {
        Path resources = Damage.copy(kit.resources(), folder.resolve("damaged"));
        Damage.compress(resources.resolve("Lobesmith/materials.png"));
        Damage.swapRedAndBlue(resources.resolve("Lobesmith/tints.png"));
        Damage.compress(resources.resolve("Lobesmith/lobes.png"));
        assertThat(selfCheck(kit.load(kit.withResources(resources).assets())))
                .containsExactly(
                        "materials.png is compressed", "tints.png is channel-swapped", "lobes.png is compressed");
    }

    /** The findings without their remedies. */
    private static List<String> selfCheck(JmeKit.Atlas suspect) {
        return thread.call(context -> suspect.selfCheck(engine.manager())).stream()
                .map(message -> message.substring(0, message.indexOf(':')))
                .toList();
    }

    private static Texture flat(float red, float green, float blue) {
        ByteBuffer texel = BufferUtils.createByteBuffer(3 * Float.BYTES)
                .putFloat(red)
                .putFloat(green)
                .putFloat(blue);
        return new Texture2D(new Image(Image.Format.RGB32F, 1, 1, texel.flip(), ColorSpace.Linear));
    }

    private static DirectionalLight sun(org.lobesmith.renderer.scene.DirectionalLight ours) {
        return new DirectionalLight(
                WindowlessJme.vector(ours.direction().normalized()),
                WindowlessJme.colour(ours.color().times(ours.intensity() / (float) Math.PI)));
    }

    private static Node spheres(IntFunction<Material> materials, Light... lights) {
        Node scene = new Node();
        for (Instance sphere : LitSpheres.SPHERES) {
            Geometry geometry = new Geometry("sphere", WindowlessJme.mesh((Mesh) sphere.geometry()));
            MikktspaceTangentGenerator.generate(geometry);
            geometry.setMaterial(materials.apply(sphere.slot()));
            geometry.setLocalTranslation(WindowlessJme.vector(sphere.transform().position()));
            scene.attachChild(geometry);
        }
        Arrays.stream(lights).forEach(scene::addLight);
        return scene;
    }

    private static FloatImage draw(Node scene, Consumer<ViewPort> prepare) {
        return thread.call(context -> {
            ViewPort view = engine.view(scene, LitSpheres.CAMERA, ENGINE_SIZE, ENGINE_SIZE, Image.Format.RGBA32F);
            prepare.accept(view);
            engine.draw(view);
            return LitSpheres.resolved(engine.read(view));
        });
    }

    private static double brightness(FloatImage picture) {
        double sum = 0;
        for (int at = 0; at < picture.rgba().length; at++) {
            sum += at % 4 == 3 ? 0 : picture.rgba()[at];
        }
        return sum;
    }
}
