package org.lobesmith.app.studio.slots;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.StudioTestBase;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.ui.control.Tile;
import org.lobesmith.ui.control.TileGrid;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;

/** Drives the table's panels with the pointer and the keys. */
public abstract class TableTestBase extends StudioTestBase {

    /** The sphere, hidden: it still uses slot 0, but costs the renderer nothing after each edit. */
    protected static final Project UNSEEN = SPHERE.withScene(
            SPHERE.scene().withObjects(List.of(SPHERE.scene().objects().get(0).withVisible(false))));

    @Override
    protected Project startingProject() {
        return UNSEEN;
    }

    /** Jumps to the target, where the robot would glide there a pixel at a time. */
    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        robotContext().getMouseRobot().move(target.query());
        return super.clickOn(target, motion, buttons);
    }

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
