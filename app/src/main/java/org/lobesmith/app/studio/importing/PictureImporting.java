package org.lobesmith.app.studio.importing;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.importing.Import;
import org.lobesmith.app.importing.LobeImport;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Status;

/** Imports a picture as a lobe or as the environment. */
final class PictureImporting {
    private static final String ENVIRONMENT = "As the environment";

    private final Editor editor;
    private final Assets assets;

    PictureImporting(Editor editor, Assets assets) {
        this.editor = editor;
        this.assets = assets;
    }

    void start(Path file) {
        Optional<String> use =
                switch (InputFiles.extension(file)) {
                    case "hdr" -> Optional.of(ENVIRONMENT);
                    case "exr" ->
                        editor.dialogs()
                                .choose(
                                        "How should " + file.getFileName() + " be used?",
                                        "An environment lights the scene; a lobe shapes a highlight.",
                                        ENVIRONMENT,
                                        "As a lobe");
                    default -> Optional.of("");
                };
        if (use.filter(ENVIRONMENT::equals).isPresent()) {
            importEnvironment(file);
        } else if (use.isPresent()) {
            editor.runForProject("Importing " + file.getFileName(), progress -> LobeImport.read(file), this::addLobe);
        }
    }

    /** Loads it first, so that a bad file changes nothing. */
    private void importEnvironment(Path file) {
        UnaryOperator<SceneSetup> lit =
                scene -> scene.withEnvironment(scene.environment().withSource(new EnvironmentSetup.Image(file)));
        editor.runForProject(
                "Importing " + file.getFileName(),
                progress -> assets.load(lit.apply(SceneSetup.EMPTY), progress).requireWhole(),
                loaded -> editor.document().editScene("Change the environment", lit));
    }

    private void addLobe(LobeImport picture) {
        Import.Outcome outcome = picture.applyTo(editor.document().project(), Import.OnClash.KEEP_BOTH);
        editor.document().edit("Import " + picture.file().getFileName(), project -> outcome.project());
        String lobe = outcome.project()
                .lobes()
                .get(outcome.project().lobes().size() - 1)
                .name();
        editor.selection().selectLobe(lobe);
        editor.reportEdit(
                "import",
                Stream.concat(Stream.of("Added the lobe \"" + lobe + "\"."), outcome.notices().stream())
                        .collect(Collectors.joining("\n")),
                new Status.Remedy("Use it in the selected material", () -> {
                    editor.status().dismiss("import");
                    if (editor.document().project().lobe(lobe).isPresent()) {
                        editor.selection().editMaterials("Change the lobe", material -> material.withLobe(lobe));
                    }
                }));
    }
}
