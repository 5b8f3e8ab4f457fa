package org.lobesmith.renderer.pass;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuEnvironment;
import org.lobesmith.renderer.gpu.GpuMaterials;
import org.lobesmith.renderer.gpu.GpuScene;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.gpu.LightList;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.view.Projection;
import org.lobesmith.renderer.view.Region;

/** Uploads what a frame changes, and works out what it needs: its clip planes, its lights and its shader features. */
final class ShotPlanner extends Owner {
    private static final int MANY_LIGHTS = 512;

    private final Memo<List<?>, Cast> sorted = new Memo<>();
    private final GpuScene scene;
    private final GpuMaterials materials = own(new GpuMaterials());
    private final Memo<List<?>, LightList> ordered = new Memo<>();

    ShotPlanner(Device device) {
        scene = own(new GpuScene(device));
    }

    /**
     * Keeps what the exposure shows well inside the range of half floats, with room for highlights. It moves in steps,
     * so that most changes of exposure keep the accumulated samples.
     */
    static float gain(Look look) {
        return Math.scalb(1f, 4 * Math.round(look.exposure() / 4) - 3);
    }

    Shot plan(Frame frame, Region region, int sample) {
        Look look = frame.look();
        materials.update(frame.materials(), look);
        List<Item> items = scene.items(frame.scene());
        Cast cast = sorted.get(List.of(items, materials.surfaces()), () -> Cast.of(items, materials));
        List<Box> boxes = new ArrayList<>(cast.boxes());
        Set<Feature> features = EnumSet.copyOf(cast.features());
        List<Emitter> emitters = frame.scene().emitters().stream()
                .filter(emitter -> look.has(Effect.PARTICLES) && emitter.particles() > 0)
                .toList();
        emitters.forEach(emitter -> boxes.add(emitter.bounds()));
        Feature.PARTICLES.addTo(features, !emitters.isEmpty());

        Environment settings = frame.scene().environment();
        GpuEnvironment environment = scene.environment(frame.scene());
        boolean ambient = look.has(Effect.ENVIRONMENT) && settings.color().max() > 0;
        Feature.ENVIRONMENT.addTo(features, ambient);
        Feature.OCCLUSION.addTo(features, look.has(Effect.OCCLUSION) && (ambient || frame.view() == View.OCCLUSION));
        Feature.PANORAMA.addTo(
                features,
                settings.panorama().width() > 1
                        && !frame.transparentBackground()
                        && settings.background() != Environment.Background.COLOR);

        List<Light> given = frame.scene().lights();
        boolean shadows = look.has(Effect.SHADOWS) && !cast.opaque().isEmpty();
        LightList own = ordered.get(List.of(given, shadows), () -> LightList.of(given, shadows));
        Optional<DirectionalLight> sun = environment.sunLight(settings, 0).filter(found -> ambient);
        LightList lights = sun.map(own::plus).orElse(own);
        Feature.PLAIN_LIGHTS.addTo(features, !lights.plain().isEmpty());
        Feature.SMALL_TILES.addTo(features, given.size() > MANY_LIGHTS);
        Feature.SHAPED_LIGHTS.addTo(features, !lights.shaped().isEmpty());
        Feature.SHADOWS.addTo(features, shadows && lights.shaped().stream().anyMatch(Light::shadows));
        Light key = given.isEmpty()
                ? sun.orElseGet(() ->
                        DirectionalLight.of(environment.brightest(settings).times(-1), Rgb.BLACK, 0))
                : given.get(0);

        return new Shot(
                frame,
                Projection.of(frame, region, boxes, sample),
                sample,
                gain(look),
                cast,
                emitters,
                materials,
                environment,
                lights,
                key,
                features,
                false);
    }
}
