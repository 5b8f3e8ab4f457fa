package org.lobesmith.app.studio.file;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.importing.Import;
import org.lobesmith.app.importing.Importer;
import org.lobesmith.app.importing.LobeImport;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Jobs;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;

/** Takes any file, chosen or dropped on the window, to whichever feature handles its kind. */
public final class Imports {
    public static final String COMMAND = "Import…";

    private static final String ALONE = "Show it alone";
    private static final String ENVIRONMENT = "As the environment";

    private final Editor editor;
    private final Assets assets;
    private final ViewportModel viewport;
    private final ProjectCommands projects;

    public Imports(Editor editor, Assets assets, ViewportModel viewport, ProjectCommands projects, Scene window) {
        this.editor = editor;
        this.assets = assets;
        this.viewport = viewport;
        this.projects = projects;
        Commands commands = editor.commands();
        commands.onFile(Dialogs.FileType.of("Models", FileKind.MODEL), this::importModel);
        commands.onFile(Dialogs.FileType.of("Lobe pictures and environments", FileKind.IMAGE), this::importPicture);
        commands.toolBar()
                .add(commands.add(
                                Commands.Group.FILE_IMPORT,
                                Command.of(COMMAND, this::choose).shortcut("Shortcut+I"))
                        .button("mdi2i-import"));
        window.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(!files.isEmpty());
            // Later, so that the program that the files came from is not kept waiting by a question.
            Platform.runLater(() -> take(files));
        });
    }

    /** A project or a model comes with its companions, so other files in the same drop are left to it. */
    public void take(List<Path> files) {
        Optional<Path> project =
                files.stream().filter(FileKind.PROJECT::matches).findFirst();
        if (project.isPresent()) {
            projects.open(project.get());
        } else if (files.stream().anyMatch(FileKind.MODEL::matches)) {
            files.stream()
                    .filter(file -> FileKind.MODEL.matches(file) || FileKind.ENVIRONMENT.matches(file))
                    .forEach(this::take);
        } else {
            files.forEach(this::take);
        }
    }

    private void take(Path file) {
        editor.commands().fileHandlers().entrySet().stream()
                .filter(handler -> handler.getKey().extensions().contains(InputFiles.extension(file)))
                .findFirst()
                .ifPresentOrElse(
                        handler ->
                                handler.getValue().accept(file.toAbsolutePath().normalize()),
                        () -> editor.status()
                                .warn(
                                        "import",
                                        file.getFileName() + " is not a kind of file that Lobesmith reads. Save it as "
                                                + String.join(", ", extensions()) + "."));
    }

    private List<String> extensions() {
        return editor.commands().fileHandlers().keySet().stream()
                .flatMap(type -> type.extensions().stream())
                .toList();
    }

    private void choose() {
        Dialogs.FileType[] types = Stream.concat(
                        Stream.of(new Dialogs.FileType("All that Lobesmith imports", extensions())),
                        editor.commands().fileHandlers().keySet().stream())
                .toArray(Dialogs.FileType[]::new);
        editor.dialogs().openFile("Import", types).ifPresent(file -> take(List.of(file)));
    }

    private void importModel(Path file) {
        record Read(Import addition, Box bounds) {}
        importing(
                file,
                progress -> new Read(
                        Importer.read(file, assets, progress),
                        assets.model(file, progress).bounds()),
                read -> {
                    Optional<String> choice =
                            editor.document().project().scene().objects().isEmpty()
                                    ? Optional.of("")
                                    : editor.dialogs()
                                            .choose(
                                                    "Where should " + file.getFileName() + " go?",
                                                    "Alone, it takes the place of the scene's objects, lamps and particles. Your materials stay either way.",
                                                    ALONE,
                                                    "Add to the scene");
                    choice.ifPresent(chosen -> {
                        editor.document().edit("Import " + file.getFileName(), project -> {
                            Project cleared =
                                    chosen.equals(ALONE) ? project.withScene(emptied(project.scene())) : project;
                            return read.addition
                                    .applyTo(cleared, Import.OnClash.KEEP_BOTH)
                                    .project();
                        });
                        List<SceneObject> objects =
                                editor.document().project().scene().objects();
                        editor.selection()
                                .selectSlot(objects.get(objects.size() - 1).slot());
                        viewport.setCamera(Camera.framing(read.bounds, 1));
                        viewport.fit(read.bounds);
                        viewport.choose(new LoadedScene.Origin(objects.size() - 1, ""));
                        editor.status().say("Imported " + file.getFileName() + ".");
                    });
                });
    }

    /** Keeps what suits a model of any size: the environment, the look, and the lights if all are directional. */
    private static SceneSetup emptied(SceneSetup scene) {
        boolean suitsAnySize =
                !scene.lights().isEmpty() && scene.lights().stream().allMatch(DirectionalLight.class::isInstance);
        return scene.with(empty -> empty.objects(List.of())
                .emitters(List.of())
                .lights(suitsAnySize ? scene.lights() : Opened.plainScene().lights()));
    }

    private void importPicture(Path file) {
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
            importing(file, progress -> LobeImport.read(file), this::addLobe);
        }
    }

    /** Loads it first, so that a bad file changes nothing. */
    private void importEnvironment(Path file) {
        UnaryOperator<SceneSetup> lit =
                scene -> scene.withEnvironment(scene.environment().withSource(new EnvironmentSetup.Image(file)));
        importing(
                file,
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
        editor.status()
                .inform(
                        "import",
                        Stream.concat(Stream.of("Added the lobe \"" + lobe + "\"."), outcome.notices().stream())
                                .collect(Collectors.joining("\n")),
                        new Status.Remedy("Use it in the selected material", () -> {
                            editor.status().dismiss("import");
                            if (editor.document().project().lobe(lobe).isPresent()) {
                                editor.selection()
                                        .editMaterials("Change the lobe", material -> material.withLobe(lobe));
                            }
                        }));
    }

    private <T> void importing(Path file, Jobs.Work<T> read, Consumer<T> apply) {
        editor.runForProject("Importing " + file.getFileName(), read, apply);
    }
}
