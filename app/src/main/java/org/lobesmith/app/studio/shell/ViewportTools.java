package org.lobesmith.app.studio.shell;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Project;

/** What other features add to the viewport. */
public final class ViewportTools {
    /** Marks a drag as holding the offer, which stays in this process. */
    private static final DataFormat OFFER = new DataFormat("application/x-lobesmith-slot");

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

    /** Adds an offer to the content of a drag that is starting. */
    public void offer(ClipboardContent content, Offer offered) {
        offer = offered;
        content.put(OFFER, true);
    }

    /** Empty for any other drag, such as a file or a slot from another editor. */
    public Optional<Offer> offerIn(DragEvent event) {
        return Optional.ofNullable(offer)
                .filter(ours ->
                        event.getGestureSource() != null && event.getDragboard().hasContent(OFFER));
    }
}
