package org.lobesmith.renderer.frame;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Scene;

/**
 * A complete description of one picture. Equal frames give equal pictures.
 *
 * @param fullSizeParticles draws particles at full size, to compare with the usual 1/16
 * @param transparentBackground leaves the background out, with coverage in alpha
 */
@RecordBuilder
public record Frame(
        Scene scene,
        MaterialTable materials,
        Camera camera,
        Look look,
        int width,
        int height,
        View view,
        float timeSeconds,
        boolean fullSizeParticles,
        boolean transparentBackground)
        implements FrameBuilder.With {

    public static final int MAX_SIZE = 8192;

    public Frame {
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new IllegalArgumentException("a picture is 1 to " + MAX_SIZE + " pixels a side");
        }
    }

    public static Frame of(Scene scene, MaterialTable materials, Camera camera, int width, int height) {
        return new Frame(scene, materials, camera, Look.DEFAULT, width, height, View.FINAL, 0, false, false);
    }

    public Frame withSize(int width, int height) {
        return with(frame -> frame.width(width).height(height));
    }

    public float aspect() {
        return (float) width / height;
    }
}
