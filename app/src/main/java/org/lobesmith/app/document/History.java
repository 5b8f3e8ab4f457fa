package org.lobesmith.app.document;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.Painting;

/** A project and the steps that lead to and from it, as snapshots that share whatever a step left alone. */
public final class History {
    private static final long DEFAULT_BUDGET_BYTES = 160L << 20;

    /** A changed lobe holds its strokes (four floats a texel), its painting (three) and perhaps a picture (three). */
    private static final long LOBE_BYTES = 10L * Float.BYTES * Painting.TEXELS;

    private static final long ENTRY_BYTES = 32;

    private record Step(
            String label,
            Project before,
            Project after,
            @Nullable Object gesture,
            long bytes) {}

    private final long budgetBytes;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Project current;
    private long heldBytes;

    public History(Project start) {
        this(start, DEFAULT_BUDGET_BYTES);
    }

    /** Past the budget the oldest steps are forgotten, but never the newest. */
    public History(Project start, long budgetBytes) {
        this.current = start;
        this.budgetBytes = budgetBytes;
    }

    public Project current() {
        return current;
    }

    /**
     * Moves on to a changed project; an equal one makes no step.
     *
     * @param gesture successive changes with one label and the very same gesture form one step
     */
    public void record(String label, Project changed, @Nullable Object gesture) {
        if (changed.equals(current)) {
            return;
        }
        Step last = done.peekLast();
        boolean continues = gesture != null && last != null && gesture.equals(last.gesture) && label.equals(last.label);
        Project before = continues && undone.isEmpty() ? forget(done.removeLast()).before : current;
        while (!undone.isEmpty()) {
            forget(undone.pop());
        }
        if (changed.equals(before)) {
            current = before;
            return;
        }
        Step step = new Step(label, before, changed, gesture, bytesReplaced(before, changed));
        done.addLast(step);
        heldBytes += step.bytes;
        current = changed;
        while (heldBytes > budgetBytes && done.size() > 1) {
            forget(done.removeFirst());
        }
    }

    /** What {@link #undo} would take back. */
    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peekLast()).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Step::label);
    }

    /** Takes back the last step, if there is one. */
    public void undo() {
        Step step = done.pollLast();
        if (step != null) {
            undone.push(step);
            current = step.before;
        }
    }

    public void redo() {
        Step step = undone.poll();
        if (step != null) {
            done.addLast(step);
            current = step.after;
        }
    }

    private Step forget(Step step) {
        heldBytes -= step.bytes;
        return step;
    }

    /** Estimates the memory that only the older snapshot holds. */
    private static long bytesReplaced(Project before, Project after) {
        Set<Lobe> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(after.lobes());
        long lobes =
                before.lobes().stream().filter(lobe -> !kept.contains(lobe)).count();
        int entries = before.materials().size()
                + before.scene().lights().size()
                + before.scene().objects().size();
        return lobes * LOBE_BYTES + (entries + 32) * ENTRY_BYTES;
    }
}
