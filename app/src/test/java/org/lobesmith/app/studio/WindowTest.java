package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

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
    void theUndoShortcutTakesBackAnEdit() {
        onFx(() -> editor.selection().editMaterials("Lock", material -> material.withLocked(true)));
        assertThat(project()).isNotEqualTo(SPHERE);

        clickOn(".top-bar").push(KeyCode.SHORTCUT, KeyCode.Z);

        await("the undo", () -> editor.document().project().equals(SPHERE));
    }
}
