package org.lobesmith.app.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.document.table.Tables;

class UndoEverythingTest {
    private static final int EDITS = 1000;

    private final IdentityHashMap<Lobe, String> lobeTexts = new IdentityHashMap<>();

    @Test
    void aThousandRandomEditsOfEveryTypeUndoAndRedoExactly() {
        Random random = new Random(792);
        Map<String, UnaryOperator<Project>> edits = new RandomEdits(random).byLabel();
        List<String> labels = List.copyOf(edits.keySet());
        History history = new History(Tables.of(0, 1, 2, 127, 128, 255), Long.MAX_VALUE);
        List<String> states = new ArrayList<>(List.of(fingerprint(history.current())));
        List<String> done = new ArrayList<>();

        while (done.size() < EDITS) {
            String label = labels.get(random.nextInt(labels.size()));
            Project before = history.current();
            try {
                history.record(label, edits.get(label).apply(before), null);
            } catch (EditRefused refused) {
                continue;
            }
            if (history.current().equals(before)) {
                continue;
            }
            assertWellFormed(history.current(), label);
            if (random.nextInt(20) == 0) {
                history.undo();
            } else {
                done.add(label);
                states.add(fingerprint(history.current()));
            }
        }

        assertThat(done).containsAll(labels);
        lobeTexts.clear();
        for (int step = EDITS - 1; step >= 0; step--) {
            assertThat(history.undoLabel()).contains(done.get(step));
            history.undo();
            assertThat(fingerprint(history.current()))
                    .as("undoing %s", done.get(step))
                    .isEqualTo(states.get(step));
        }
        assertThat(history.undoLabel()).isEmpty();
        for (int step = 0; step < EDITS; step++) {
            history.redo();
            assertThat(fingerprint(history.current()))
                    .as("redoing %s", done.get(step))
                    .isEqualTo(states.get(step + 1));
        }
        assertThat(history.redoLabel()).isEmpty();
    }

    private static void assertWellFormed(Project project, String label) {
        List<String> lobes = project.lobes().stream().map(Lobe::name).toList();
        assertThat(lobes).as(label).doesNotHaveDuplicates();
        assertThat(Materials.names(project.materials())).as(label).doesNotHaveDuplicates();
        assertThat(Slots.inOrder(project)).as(label).map(NamedMaterial::slot).doesNotHaveDuplicates();
        assertThat(project.materials()).as(label).allMatch(material -> lobes.contains(material.lobe()));
    }

    /**
     * Text taken when the state was current. Comparing the snapshots themselves would miss an edit that wrote into an
     * array that they share.
     */
    private String fingerprint(Project project) {
        return project.withLobes(List.of()).toString()
                + project.lobes().stream()
                        .map(lobe -> lobeTexts.computeIfAbsent(lobe, UndoEverythingTest::describe))
                        .toList();
    }

    private static String describe(Lobe lobe) {
        Object base = lobe.base() instanceof LobeBase.Image image
                ? image.pixels().rgb().hashCode()
                : lobe.base();
        return List.of(
                        lobe.name(),
                        base,
                        lobe.rotationDegrees(),
                        lobe.scale(),
                        Arrays.hashCode(lobe.strokes().toArray()))
                .toString();
    }
}
