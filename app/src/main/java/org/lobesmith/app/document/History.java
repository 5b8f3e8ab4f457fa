package org.lobesmith.app.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.Painting;

/** A project and the steps that lead to and from it, as snapshots that share whatever a step left alone. */
public final class History {
    private static final long DEFAULT_BUDGET_BYTES = 81L << 20;

    private static final long STROKES_BYTES = 4L * Float.BYTES * Painting.TEXELS;

    /** A base is held as it was painted, and again as it was placed. */
    private static final long BASE_BYTES = 2 * 3L * Float.BYTES * Painting.TEXELS;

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
        int entries = before.materials().size()
                + before.scene().lights().size()
                + before.scene().objects().size();
        return STROKES_BYTES * replaced(before, after, lobe -> System.identityHashCode(lobe.strokes()))
                + BASE_BYTES
                        * replaced(
                                before,
                                after,
                                lobe -> List.of(
                                        System.identityHashCode(lobe.base()), lobe.rotationDegrees(), lobe.scale()))
                + (entries + 32) * ENTRY_BYTES;
    }

    private static long replaced(Project before, Project after, Function<Lobe, Object> part) {
        Set<Object> kept = after.lobes().stream().map(part).collect(Collectors.toSet());
        return before.lobes().stream()
                .map(part)
                .filter(old -> !kept.contains(old))
                .count();
    }
}
