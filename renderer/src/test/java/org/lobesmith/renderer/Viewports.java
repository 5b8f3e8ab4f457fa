package org.lobesmith.renderer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;

/** A scene that gives every pass work, and ways to draw it as the editor does. */
final class Viewports {
    static final int SIDE = 96;

    /** Every pass has work: a slot of each kind, shadows, a panorama and smoke. */
    static final Frame EVERYTHING = everything();

    private Viewports() {}

    private static Frame everything() {
        List<Instance> instances =
                new ArrayList<>(List.of(Stage.place(BuiltInMesh.PLANE, 0, new Vec3(0, -0.9f, 0), Vec3.all(3))));
        for (int slot = 0; slot < 4; slot++) {
            instances.add(Stage.place(
                    BuiltInMesh.SPHERE, slot, new Vec3(slot % 2 - 0.5f, slot < 2 ? -0.5f : 0.5f, 0), Vec3.all(0.4f)));
        }
        Frame frame = Stage.frame(
                SIDE,
                instances,
                List.of(Stage.lightFrom(-1, 1, 1).withShadows(true), PointLight.of(new Vec3(1, 0, 1), 3, Rgb.WHITE, 1)),
                Stream.of(Kind.values())
                        .map(kind -> new Material(
                                Painting.GGX,
                                Surface.DEFAULT.withKind(kind).withSkin(Skin.DEFAULT.withScatterMillimetres(30))))
                        .toArray(Material[]::new));
        return frame.withScene(frame.scene()
                .withEnvironment(Environment.of(LightRig.OUTDOOR.panorama()))
                .withEmitters(List.of(
                        Emitter.STILL.withParticles(20).withLifetimeSeconds(2).withVelocity(new Vec3(0, 0.2f, 0)))));
    }

    static int[] shown(Viewport viewport, Frame frame) {
        int[] pixels = new int[frame.width() * frame.height()];
        viewport.draw(frame);
        viewport.readDisplay(pixels);
        return pixels;
    }

    static void withViewport(Consumer<Viewport> test) {
        Stage.THREAD.call(renderer -> {
            try (Viewport viewport = renderer.newViewport()) {
                test.accept(viewport);
                return true;
            }
        });
    }
}
