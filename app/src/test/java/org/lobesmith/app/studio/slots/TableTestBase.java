package org.lobesmith.app.studio.slots;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.StudioTestBase;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.ui.control.Tile;
import org.lobesmith.ui.control.TileGrid;
import org.testfx.robot.Motion;

/** Drives the table's panels with the pointer and the keys. */
public abstract class TableTestBase extends StudioTestBase {

    /** Waits for a tile of a grid to be on show. */
    protected Node tile(String grid, Object item) {
        await("the tile of " + item, () -> findTile(grid, item).isPresent());
        return fromFx(() -> findTile(grid, item).orElseThrow());
    }

    protected Node slot(int number) {
        return tile("#slot-grid", number);
    }

    protected void clickHolding(KeyCode key, Node node) {
        press(key).clickOn(node, Motion.DIRECT).release(key);
    }

    /** Types over a field's text. */
    protected void enter(Node field, String text) {
        clickOn(field, Motion.DIRECT)
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write(text, 0)
                .push(KeyCode.ENTER);
    }

    protected Node node(String query) {
        await(query, () -> lookup(query).tryQuery().isPresent());
        return fromFx(() -> lookup(query).query());
    }

    /** Picks from the selected slots' own menu. */
    protected void pasteOnto(Node tile, String field) {
        rightClickOn(tile, Motion.DIRECT).clickOn(node("Paste onto the selection"), Motion.DIRECT);
        await("the submenu", () -> menuItem(field).isPresent());
        clickOn(fromFx(() -> menuItem(field).orElseThrow()), Motion.HORIZONTAL_FIRST);
    }

    protected List<Object> shownSlots() {
        return fromFx(
                () -> List.copyOf(lookup("#slot-grid").<TileGrid<?>>query().items()));
    }

    protected Surface surfaceIn(int slot) {
        return project().materialIn(slot).orElseThrow().surface();
    }

    protected void awaitProject(String what, Predicate<Project> condition) {
        await(what, () -> condition.test(editor.document().project()));
    }

    private Optional<Node> menuItem(String text) {
        return lookup(".menu-item").lookup(text).tryQuery();
    }

    private Optional<Node> findTile(String grid, Object item) {
        return lookup(grid)
                .lookup((Node node) -> node instanceof Tile<?> tile
                        && item.equals(tile.getItem())
                        && tile.getParent().isVisible()
                        && tile.getWidth() > 0)
                .tryQuery();
    }
}
