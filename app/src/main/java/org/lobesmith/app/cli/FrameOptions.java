package org.lobesmith.app.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.frame.View;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The arguments that choose a picture, which {@code render} and {@code bench} share. */
final class FrameOptions {
    record Size(int width, int height) {}

    enum Particles {
        LOW,
        FULL
    }

    @Parameters(paramLabel = "PROJECT", description = "The project to draw.")
    private Path file;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            defaultValue = "1280x720",
            converter = Sizes.class,
            description = "In pixels, up to " + Frame.MAX_SIZE + " a side (default: ${DEFAULT-VALUE}).")
    private Size size;

    @Option(
            names = "--view",
            paramLabel = "NAME",
            defaultValue = "final",
            converter = Views.class,
            completionCandidates = Views.class,
            description = "One of ${COMPLETION-CANDIDATES}. The first is the default.")
    private View view;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "The particles' time (default: 0).")
    private float time;

    @Option(
            names = "--particles",
            paramLabel = "low|full",
            defaultValue = "low",
            converter = ParticleSizes.class,
            description = "Draw particles at 1/16 size (the default), or at full size.")
    private Particles particles;

    /** Loads the project and all its files, and prints their notices. */
    Frame load(CommandSpec spec) {
        Project project = ProjectFile.read(file);
        LoadedScene scene = new Assets().load(project.scene(), Progress.IGNORED).requireWhole();
        LobesmithCommand.warn(spec, scene.notices());
        return scene.frame(project, size.width(), size.height())
                .with(frame -> frame.view(view).timeSeconds(time).fullSizeParticles(particles == Particles.FULL));
    }

    static final class Sizes implements ITypeConverter<Size> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

        @Override
        public Size convert(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("\"" + text + "\" is not a size such as 1920x1080");
            }
            Size size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (Math.min(size.width(), size.height()) < 1 || Math.max(size.width(), size.height()) > Frame.MAX_SIZE) {
                throw new TypeConversionException(text + " is outside the limit of 1 to " + Frame.MAX_SIZE + " a side");
            }
            return size;
        }
    }

    static final class Seconds implements ITypeConverter<Float> {
        @Override
        public Float convert(String text) {
            if (!text.matches("\\d{1,7}([.,]\\d*)?|[.,]\\d+")) {
                throw new TypeConversionException("\"" + text + "\" is not a time such as 2.5");
            }
            return Float.parseFloat(text.replace(',', '.'));
        }
    }

    /** A count of frames or samples. */
    static final class Counts implements ITypeConverter<Integer> {
        private static final int MAX = 65_536;

        @Override
        public Integer convert(String text) {
            int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
            if (count < 1 || count > MAX) {
                throw new TypeConversionException("\"" + text + "\" is not a whole number from 1 to " + MAX);
            }
            return count;
        }
    }

    /** Lists an enum's keywords, and reads one. */
    abstract static class Choices<E extends Enum<E>> implements ITypeConverter<E>, Iterable<String> {
        private final Class<E> type;

        Choices(Class<E> type) {
            this.type = type;
        }

        @Override
        public E convert(String word) {
            return Keywords.find(type, word)
                    .orElseThrow(() ->
                            new TypeConversionException("\"" + word + "\" is not one of " + String.join(", ", this)));
        }

        @Override
        public Iterator<String> iterator() {
            return Keywords.all(type).iterator();
        }
    }

    static final class Views extends Choices<View> {
        Views() {
            super(View.class);
        }
    }

    static final class ParticleSizes extends Choices<Particles> {
        ParticleSizes() {
            super(Particles.class);
        }
    }
}
