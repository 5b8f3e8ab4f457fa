package org.lobesmith.app.studio.scene;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.OpenDocument;

/** Makes a combo box list the filled slots by number and name. */
final class SlotChoice {
    private static final int UNSET = -1;

    private SlotChoice() {}

    /** With an {@code unsetText}, the list starts with a line that leaves the slot unset. */
    static <T> void bind(
            ComboBox<Integer> box,
            OpenDocument document,
            Binder<T> binder,
            @Nullable String unsetText,
            Function<T, Optional<Integer>> get,
            BiFunction<T, Optional<Integer>, T> with) {
        Function<Integer, String> name = slot -> slot == UNSET
                ? String.valueOf(unsetText)
                : slot + "  "
                        + document.project()
                                .materialIn(slot)
                                .map(NamedMaterial::name)
                                .orElse("(empty)");
        box.setVisibleRowCount(14);
        binder.show(value -> {
            int current = get.apply(value).orElse(UNSET);
            Set<Integer> slots = new TreeSet<>(List.of(current, unsetText == null ? current : UNSET));
            document.project().materials().stream()
                    .map(NamedMaterial::slot)
                    .filter(Objects::nonNull)
                    .forEach(slots::add);
            List<String> names = slots.stream().map(name).toList();
            if (!names.equals(box.getUserData())) {
                box.setUserData(names);
                box.getItems().setAll(slots);
                // A new converter is what makes the box read a renamed material's name again.
                box.setConverter(Binder.naming(name));
            }
            box.setValue(current);
        });
        box.valueProperty().subscribe((before, slot) -> {
            if (slot != null) {
                binder.edit(
                        "Assign a slot",
                        value -> with.apply(value, Optional.of(slot).filter(each -> each != UNSET)));
            }
        });
    }
}
