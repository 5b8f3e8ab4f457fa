package org.lobesmith.app.document;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.material.LobePreset;

class HistoryTest {
    private static final Project START = Project.EMPTY.put(Lobe.of("Plain", LobePreset.GGX));

    private static Project turned(float degrees) {
        return START.put(START.lobes().get(0).withRotationDegrees(degrees));
    }

    @Test
    void aGestureIsOneStep() {
        History history = new History(START);
        Object drag = new Object();
        for (int degrees = 1; degrees <= 200; degrees++) {
            history.record("Turn", turned(degrees), drag);
        }

        history.undo();
        assertThat(history.current()).isSameAs(START);
        assertThat(history.undoLabel()).isEmpty();
        history.redo();
        assertThat(history.current()).isEqualTo(turned(200));
    }

    @Test
    void aGestureThatEndsWhereItBeganLeavesNoStep() {
        History history = new History(START);
        Object drag = new Object();
        history.record("Turn", turned(5), drag);
        history.record("Turn", turned(0), drag);

        assertThat(history.undoLabel()).isEmpty();
    }

    @Test
    void anEditAfterAnUndoDropsTheRedoButAnEmptyOneDoesNot() {
        History history = new History(START);
        history.record("First", turned(1), null);
        history.undo();

        history.record("Nothing", turned(0), null);
        assertThat(history.redoLabel()).contains("First");
        history.record("Second", turned(2), null);
        assertThat(history.redoLabel()).isEmpty();
    }

    @Test
    void theBudgetForgetsTheOldestPaintingsButKeepsManySmallSteps() {
        History painting = new History(START, 10 << 20);
        History lighting = new History(START, 10 << 20);
        for (int step = 1; step <= 1000; step++) {
            painting.record("Turn", turned(step), null);
            lighting.record(
                    "Expose", START.withScene(SceneSetup.EMPTY.withLook(Look.DEFAULT.withExposure(step))), null);
        }

        assertThat(undoAll(painting)).isBetween(5, 7);
        assertThat(undoAll(lighting)).isEqualTo(1000);
    }

    @Test
    void eightyStrokesCanBeUndone() {
        History history = new History(START);
        for (int stroke = 1; stroke <= 100; stroke++) {
            int at = 4 * stroke + 3;
            Lobe lobe = history.current().lobes().get(0);
            history.record(
                    "Brush",
                    history.current().put(lobe.withStrokes(lobe.strokes().edited(rgba -> rgba[at] = 1))),
                    null);
        }

        assertThat(undoAll(history)).isEqualTo(80);
    }

    private static int undoAll(History history) {
        int steps = 0;
        for (; history.undoLabel().isPresent(); steps++) {
            history.undo();
        }
        return steps;
    }
}
