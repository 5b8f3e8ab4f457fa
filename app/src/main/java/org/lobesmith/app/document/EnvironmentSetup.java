package org.lobesmith.app.document;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Environment;

/** Where the surrounding light comes from, and how it shows. */
@RecordBuilder
public record EnvironmentSetup(
        Source source, float rotationDegrees, float intensity, Environment.Background background, Rgb backgroundColor)
        implements EnvironmentSetupBuilder.With {

    public static final EnvironmentSetup DEFAULT =
            new EnvironmentSetup(new Rig(LightRig.STUDIO), 0, 1, Environment.Background.SHARP, Rgb.grey(0.03f));

    /** The radiance. */
    public sealed interface Source {}

    /** The same colour all round. */
    public record Color(Rgb radiance) implements Source {}

    /** A built-in panorama. */
    public record Rig(LightRig rig) implements Source {}

    /** A lat-long image. */
    public record Image(Path file) implements Source {}
}
