package org.lobesmith.app.studio.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Subscription;

/** Tells the user things without stopping them. */
public final class Status {
    /** A banner over the viewport. One of the same topic replaces it. */
    public record Notice(String topic, boolean warning, String text, List<Remedy> remedies) {}

    /** A button on a notice. */
    public record Remedy(String label, Runnable action) {}

    private final ReadOnlyStringWrapper message = new ReadOnlyStringWrapper("");
    private final ObservableList<Notice> notices = FXCollections.observableArrayList();
    private final Map<String, Subscription> watches = new HashMap<>();

    /** Puts a line in the status bar. */
    public void say(String text) {
        message.set(text);
    }

    /** Shows a banner until it is dismissed. */
    public void inform(String topic, String text, Remedy... remedies) {
        show(new Notice(topic, false, text, List.of(remedies)));
    }

    /** Shows a banner until it is dismissed or no longer holds. */
    void informWhile(ObservableValue<Boolean> holds, String topic, String text, Remedy... remedies) {
        inform(topic, text, remedies);
        watches.put(topic, holds.subscribe((before, after) -> dismiss(topic)));
    }

    /** Shows a warning banner until it is dismissed. */
    public void warn(String topic, String text, Remedy... remedies) {
        show(new Notice(topic, true, text, List.of(remedies)));
    }

    public void dismiss(String topic) {
        Optional.ofNullable(watches.remove(topic)).ifPresent(Subscription::unsubscribe);
        notices.removeIf(notice -> notice.topic().equals(topic));
    }

    public ReadOnlyStringProperty messageProperty() {
        return message.getReadOnlyProperty();
    }

    public ObservableList<Notice> notices() {
        return notices;
    }

    private void show(Notice notice) {
        dismiss(notice.topic());
        notices.add(notice);
    }
}
