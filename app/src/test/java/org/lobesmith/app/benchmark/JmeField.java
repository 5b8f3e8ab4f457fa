package org.lobesmith.app.benchmark;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.OpaqueComparator;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.CenterQuad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.lobesmith.app.export.engine.WindowlessJme;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;

/** A {@link LightField} in jMonkeyEngine's stock PBR material, with the two settings that decide its speed. */
final class JmeField {
    private static final int SPRITE_TEXELS = 64;

    /**
     * The engine culls lights per object, so a floor of many tiles is lit by fewer, and it draws an object once for each
     * batch of its lights.
     */
    record Tuning(int lightsPerBatch, int floorTiles) {}

    private final WindowlessJme engine;
    private final AssetManager assets = WindowlessJme.newAssets();
    private final Frame frame;
    private final Node scene = new Node();
    private final Node floor = new Node();
    private final ViewPort view;

    JmeField(WindowlessJme engine, Frame frame) {
        this.engine = engine;
        this.frame = frame;
        view = engine.view(scene, frame.camera(), frame.width(), frame.height(), Image.Format.RGBA8);
        // The floor goes last, so that the balls hide some of it before it is lit.
        view.getQueue().setGeometryComparator(RenderQueue.Bucket.Opaque, new OpaqueComparator() {
            @Override
            public int compare(Geometry a, Geometry b) {
                int order = Boolean.compare(floor.equals(a.getParent()), floor.equals(b.getParent()));
                return order != 0 ? order : super.compare(a, b);
            }
        });
        scene.attachChild(floor);
        List<Instance> instances = frame.scene().instances();
        com.jme3.scene.Mesh ball = WindowlessJme.mesh((Mesh) instances.get(0).geometry());
        for (Instance instance : instances.subList(0, instances.size() - 1)) {
            Geometry geometry = new Geometry("ball", ball);
            geometry.setMaterial(material(instance.slot()));
            geometry.setLocalTranslation(
                    WindowlessJme.vector(instance.transform().position()));
            geometry.setLocalScale(WindowlessJme.vector(instance.transform().scale()));
            scene.attachChild(geometry);
        }
        for (Light light : frame.scene().lights()) {
            PointLight bulb = (PointLight) light;
            ColorRGBA colour = WindowlessJme.colour(bulb.color().times(bulb.intensity() / FastMath.PI));
            scene.addLight(new com.jme3.light.PointLight(WindowlessJme.vector(bulb.position()), colour, bulb.range()));
        }
        frame.scene().emitters().forEach(this::addCloud);
    }

    void tune(Tuning tuning) {
        engine.manager().setSinglePassLightBatchSize(tuning.lightsPerBatch());
        floor.detachAllChildren();
        float size = 2 * LightField.HALF_FLOOR / tuning.floorTiles();
        CenterQuad square = new CenterQuad(size, size);
        Material material = material(0);
        for (int column = 0; column < tuning.floorTiles(); column++) {
            for (int row = 0; row < tuning.floorTiles(); row++) {
                Geometry tile = new Geometry("tile", square);
                tile.setMaterial(material);
                tile.rotate(-FastMath.HALF_PI, 0, 0);
                tile.setLocalTranslation(
                        (column + 0.5f) * size - LightField.HALF_FLOOR, 0, (row + 0.5f) * size - LightField.HALF_FLOOR);
                floor.attachChild(tile);
            }
        }
    }

    void draw() {
        engine.draw(view);
    }

    FloatImage picture() {
        return engine.read(view);
    }

    private Material material(int slot) {
        Surface surface = frame.materials().at(slot).surface();
        return pbr(
                WindowlessJme.colour(surface.albedo()),
                frame.materials().roughness().roughness(surface.roughnessId()));
    }

    private Material pbr(ColorRGBA albedo, float roughness) {
        Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
        material.setColor("BaseColor", albedo);
        material.setFloat("Metallic", 0);
        material.setFloat("Roughness", roughness);
        material.setBoolean("UseSpecularAA", false);
        return material;
    }

    /** The engine's own particles are unlit, so each is a lit quad, which also lets it cull that particle's lights. */
    private void addCloud(Emitter emitter) {
        Material material = pbr(WindowlessJme.colour(emitter.color()).setAlpha(emitter.opacity()), 1);
        material.setTexture("BaseColorMap", softSprite());
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        material.getAdditionalRenderState().setDepthWrite(false);
        CenterQuad square = new CenterQuad(emitter.size(), emitter.size());
        Random random = new Random(emitter.seed());
        Vec3 size = emitter.box().size();
        for (int particle = 0; particle < emitter.particles(); particle++) {
            Geometry sprite = new Geometry("particle", square);
            sprite.setMaterial(material);
            sprite.setQueueBucket(RenderQueue.Bucket.Transparent);
            sprite.setLocalTranslation(WindowlessJme.vector(emitter.box().min())
                    .add(random.nextFloat(size.x()), random.nextFloat(size.y()), random.nextFloat(size.z())));
            sprite.getLocalRotation().lookAt(view.getCamera().getDirection().negate(), Vector3f.UNIT_Y);
            scene.attachChild(sprite);
        }
    }

    private static Texture softSprite() {
        ByteBuffer texels = BufferUtils.createByteBuffer(4 * SPRITE_TEXELS * SPRITE_TEXELS);
        for (int y = 0; y < SPRITE_TEXELS; y++) {
            for (int x = 0; x < SPRITE_TEXELS; x++) {
                float radiusSquared =
                        FastMath.sqr((2 * x + 1f) / SPRITE_TEXELS - 1) + FastMath.sqr((2 * y + 1f) / SPRITE_TEXELS - 1);
                texels.put(new byte[] {-1, -1, -1, (byte) (255 * FastMath.sqr(Math.max(0, 1 - radiusSquared)))});
            }
        }
        return new Texture2D(
                new Image(Image.Format.RGBA8, SPRITE_TEXELS, SPRITE_TEXELS, texels.flip(), ColorSpace.Linear));
    }
}
