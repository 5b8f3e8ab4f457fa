package org.lobesmith.app.cli;

import org.lobesmith.renderer.RenderThread;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws the project's scene into a picture.")
final class RenderCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private FrameOptions options;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            converter = PictureFile.Converter.class,
            description = "A .png as the viewport shows it, or an .exr of linear radiance.")
    private PictureFile output;

    @Option(
            names = "--samples",
            paramLabel = "N",
            defaultValue = "64",
            converter = FrameOptions.Counts.class,
            description = "Frames to accumulate; 1 is the interactive frame (default: ${DEFAULT-VALUE}).")
    private int samples;

    @Option(names = "--transparent", description = "Leave the background out, with coverage in alpha.")
    private boolean transparent;

    @Override
    public void run() {
        // The context opens while the files load.
        try (RenderThread thread = new RenderThread()) {
            output.render(thread, options.load(spec).withTransparentBackground(transparent), samples);
        }
    }
}
