package org.lobesmith.app.studio.shell;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Project;

/** What other features add to the viewport. */
public final class ViewportTools {
    /**
     * A slot that is being dragged. Dropped on the viewport, it goes to the part there.
     *
     * @param fill puts a material that has no slot yet into it, in the same undo step
     */
    public record Offer(int slot, UnaryOperator<Project> fill) {}

    /** A tool with its button, its shortcut and the line that explains it while it is active. */
    public record Entry(String name, String icon, String shortcut, String hint, ViewportTool tool) {}

    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private @Nullable Offer offer;

    public void add(String name, String icon, String shortcut, String hint, ViewportTool tool) {
        entries.add(new Entry(name, icon, shortcut, hint, tool));
    }

    public ObservableList<Entry> entries() {
        return entries;
    }

    /** Stands from the start of a drag until it is withdrawn. */
    public void offer(Offer offered) {
        offer = offered;
    }

    public void withdrawOffer() {
        offer = null;
    }

    public Optional<Offer> offered() {
        return Optional.ofNullable(offer);
    }
}
