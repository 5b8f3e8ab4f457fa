package org.lobesmith.app.importing;

import java.nio.file.Path;
import java.util.List;
import org.lobesmith.app.importing.table.TableImport;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.renderer.frame.Progress;

/** The reader of the files with some extensions. */
public record Importer(List<String> extensions, Reader reader) {
    public static final List<Importer> ALL = List.of(
            new Importer(FileKind.MODEL.extensions(), ModelImport::read),
            new Importer(FileKind.IMAGE.extensions(), (file, assets, progress) -> LobeImport.read(file)),
            new Importer(TableImport.EXTENSIONS, (file, assets, progress) -> TableImport.from(file)));

    /** The slow half of an import. */
    @FunctionalInterface
    public interface Reader {
        Import read(Path file, Assets assets, Progress progress);
    }

    /** Reads any file that can be imported. A model stays in {@code assets}, ready for the viewport. */
    public static Import read(Path file, Assets assets, Progress progress) {
        for (Importer importer : ALL) {
            if (importer.extensions().contains(InputFiles.extension(file))) {
                return importer.reader().read(file, assets, progress);
            }
        }
        List<String> known =
                ALL.stream().flatMap(importer -> importer.extensions().stream()).toList();
        throw new FileException(file, "this kind of file cannot be imported; save it as " + String.join(", ", known));
    }
}
