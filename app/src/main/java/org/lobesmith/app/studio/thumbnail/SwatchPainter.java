package org.lobesmith.app.studio.thumbnail;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.Vec3;

/** Turns swatches into square pictures of premultiplied ARGB, off the calling thread. */
final class SwatchPainter {
    static final DirectionalLight KEY_LIGHT =
            DirectionalLight.of(new Vec3(0.45f, -0.5f, -0.8f), Rgb.WHITE, 1.6f).withShadows(false);

    /** The sphere's radius, where the picture's half width is 1. */
    static final float RADIUS = 0.96f;

    private static final float DISTANCE = 8;
    private static final Camera CAMERA = new Camera(new Vec3(0, 0, DISTANCE), Vec3.ZERO, (float)
            Math.toDegrees(2 * Math.atan(Math.tan(Math.asin(1 / DISTANCE)) / RADIUS)));

    /** A lone convex sphere casts no shadow on itself and has no creases. */
    private static final Look LOOK =
            Look.DEFAULT.withEffects(Set.of(Effect.ENVIRONMENT, Effect.SKIN, Effect.HAIR, Effect.TRANSPARENTS));

    private static final int SOFTWARE_SAMPLES = 4;
    private static final int GPU_SAMPLES = 32;

    /** Painting a lobe takes milliseconds that neither the JavaFX thread nor the render thread can spare. */
    private static final Executor WORKERS = Executors.newSingleThreadExecutor(job -> {
        Thread thread = new Thread(job, "thumbnails");
        thread.setDaemon(true);
        return thread;
    });

    private final RenderThread renderThread;

    /** Touched only on the render thread, and released with its context. */
    private @Nullable Viewport viewport;

    SwatchPainter(RenderThread renderThread) {
        this.renderThread = renderThread;
    }

    CompletableFuture<int[]> paint(Swatch swatch, int size) {
        if (!(swatch.style() instanceof Swatch.Lit lit)) {
            return CompletableFuture.supplyAsync(
                    () -> Sketches.disc(swatch.lobe().painting(), size), WORKERS);
        }
        return CompletableFuture.supplyAsync(() -> frame(swatch, lit, size), WORKERS)
                .thenCompose(frame -> renderThread
                        .submit(renderer -> render(renderer, frame))
                        // The viewport reports a missing or failed renderer; thumbnails carry on without it.
                        .exceptionallyAsync(
                                noRenderer -> Sketches.sphere(swatch.lobe().painting(), lit, size), WORKERS))
                .thenApplyAsync(argb -> Sketches.backed(argb, lit.surface(), size), WORKERS);
    }

    private static Frame frame(Swatch swatch, Swatch.Lit lit, int size) {
        Material material = new Material(swatch.lobe().painting(), lit.surface());
        RoughnessTable roughness = RoughnessTable.DEFAULT.with(lit.surface().roughnessId(), lit.roughness());
        Scene scene = new Scene(
                List.of(Instance.of(BuiltInMesh.SPHERE.geometry(), 0)),
                List.of(KEY_LIGHT),
                List.of(),
                Environment.of(LightRig.STUDIO.panorama()));
        return Frame.of(scene, new MaterialTable(Map.of(0, material), roughness), CAMERA, size, size)
                .withLook(LOOK)
                .withTransparentBackground(true);
    }

    private int[] render(Renderer renderer, Frame frame) {
        if (viewport == null) {
            viewport = renderer.newViewport();
        }
        for (int left = renderer.isSoftware() ? SOFTWARE_SAMPLES : GPU_SAMPLES; left > 0; left--) {
            viewport.draw(frame);
        }
        int[] argb = new int[frame.width() * frame.height()];
        viewport.readDisplay(argb);
        return argb;
    }
}
