package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Settings;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.frame.View;

class WindowTest extends StudioTestBase {
    @Test
    void everyPanelOpensWithoutAWarning() {
        List<Tab> tabs = fromFx(() -> lookup(".tab-pane").queryAllAs(TabPane.class).stream()
                .flatMap(pane -> pane.getTabs().stream())
                .toList());
        tabs.forEach(tab -> showTab(tab.getText()));

        assertThat(tabs).hasSizeGreaterThan(8).allMatch(tab -> tab.getContent() != null);
        assertThat(warnings).isEmpty();
    }

    @Test
    void docksComeBackAtTheirSizeAndADraggedSizeIsRemembered() {
        await("the default layout", () -> Math.abs(widthOf("#leftColumn") - 270) < 4);
        Node divider = fromFx(() -> lookup("#columns > .split-pane-divider").query());
        drag(divider).moveBy(40, 0).drop();
        await("the drag", () -> Math.abs(widthOf("#leftColumn") - 310) < 4);

        assertThat(editor.settings().get("layout.right"))
                .as("the dock that was not dragged")
                .isEmpty();

        command("Large lobe canvas");
        await("the large canvas", () -> widthOf("#rightColumn") > 650);
        command("Viewport only");
        await("the viewport alone", () -> widthOf(".frame-view") > 1350);
        command("Viewport only");
        command("Large lobe canvas");
        await("the docks", () -> Math.abs(widthOf("#leftColumn") - 310) < 4);

        closeEditor();

        openEditor();
        await("the remembered layout", () -> Math.abs(widthOf("#leftColumn") - 310) < 4);
    }

    @Test
    void helpListsTheShortcutsAndNamesTheGpu() {
        command("Shortcuts");
        await(
                "the sheet",
                () -> lookup(".shortcut-sheet")
                        .lookup("Frame everything")
                        .tryQuery()
                        .isPresent());
        pressInDialog("Close");

        String gpu = editor.renderThread().call(Renderer::deviceName);
        command("About Lobesmith");
        await(
                "the GPU's name",
                () -> lookup(".dialog-pane").lookup(gpu).tryQuery().isPresent());
    }

    @Test
    void anUnexpectedErrorIsLoggedAndTheUserIsToldWhere() {
        Platform.runLater(() -> {
            throw new IllegalStateException("on purpose");
        });

        awaitNotice(userFolders().logs().toString());
        assertThat(warnings).singleElement().asString().contains("on purpose");
        warnings.clear();
    }

    @Test
    void settingsReachTheDiskWhileTheEditorIsStillOpen() {
        Path file = folder.resolve("work.lobesmith");
        dialogs.answer(file);
        command("Save");
        onFx(() -> stage.setWidth(1400));

        await("the recent file and the size", () -> {
            Settings written = new Settings(userFolders().settingsFile());
            return written.get("recent").equals(Optional.of(file.toString()))
                    && written.number("window.width", 0) == 1400;
        });
    }

    @Test
    void aNoticeThatGoesDoesNotLeaveTheKeysToASearchField() {
        onFx(() -> editor.status()
                .inform(
                        "test",
                        "Done.",
                        new Status.Remedy("Fine", () -> editor.status().dismiss("test"))));
        awaitNotice("Done.");

        clickOn("Fine");

        await("the dismissal", () -> editor.status().notices().isEmpty());
        assertThat(fromFx(() -> stage.getScene().getFocusOwner()))
                .isSameAs(stage.getScene().getRoot());
    }

    @Test
    void viewsAreSpeltAsTheRestOfTheEditorIs() {
        assertThat(Binder.title(View.SPECULAR_COLOR)).isEqualTo("Specular colour");
    }

    @Test
    void aProjectThatTheSystemSendsIsOpened() {
        Path file = folder.resolve("sent.lobesmith");
        ProjectFile.write(file, Project.EMPTY);

        onFx(() -> Application.GetApplication()
                .getEventHandler()
                .handleOpenFilesAction(Application.GetApplication(), 0, new String[] {"Main", file.toString()}));

        await("the project", () -> editor.document().fileProperty().get().equals(Optional.of(file)));
    }

    /** A new tool or command must not take a key silently. */
    @Test
    void noTwoCommandsShareAKey() {
        assertThat(fromFx(() -> editor.commands().menus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .map(MenuItem::getAccelerator)
                        .filter(Objects::nonNull)
                        .toList()))
                .hasSizeGreaterThan(Tool.values().length)
                .doesNotHaveDuplicates();
    }

    private double widthOf(String query) {
        return lookup(query)
                .tryQuery()
                .map(node -> node.getLayoutBounds().getWidth())
                .orElse(0.0);
    }
}
