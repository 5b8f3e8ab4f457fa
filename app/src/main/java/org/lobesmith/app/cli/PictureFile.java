package org.lobesmith.app.cli;

import java.nio.file.Path;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.image.PictureFormat;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Where a picture goes: a PNG as the viewport shows it, or an EXR of linear radiance. */
record PictureFile(Path path, PictureFormat format) {
    void render(RenderThread thread, Frame frame, int samples) {
        AtomicFile.write(path, format.render(thread, frame, samples, Progress.IGNORED));
    }

    static final class Converter implements ITypeConverter<PictureFile> {
        @Override
        public PictureFile convert(String text) {
            Path path = Path.of(text);
            return Keywords.find(PictureFormat.class, InputFiles.extension(path))
                    .map(format -> new PictureFile(path, format))
                    .orElseThrow(() -> new TypeConversionException("\"" + text + "\" does not end in .png or .exr"));
        }
    }
}
