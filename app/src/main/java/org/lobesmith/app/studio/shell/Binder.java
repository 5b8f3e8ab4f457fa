package org.lobesmith.app.studio.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.LinearColor;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.VectorField;

/** Ties controls to the fields of an immutable value: they show it, and what the user does becomes a labelled edit. */
public final class Binder<T> {
    private final Supplier<Optional<T>> source;
    private final BiConsumer<String, UnaryOperator<T>> edit;
    private final List<Consumer<T>> views = new ArrayList<>();
    private boolean showing;

    /** While the source is empty, the controls keep what they last showed. */
    public Binder(ObservableValue<Optional<T>> source, BiConsumer<String, UnaryOperator<T>> edit) {
        this((Supplier<Optional<T>>) source::getValue, edit);
        source.subscribe(value -> refresh());
    }

    private Binder(Supplier<Optional<T>> source, BiConsumer<String, UnaryOperator<T>> edit) {
        this.source = source;
        this.edit = edit;
    }

    /** A binder for one part of the value. */
    public <P> Binder<P> part(Function<T, P> get, BiFunction<T, P, T> with) {
        return following(
                value -> Optional.of(get.apply(value)),
                (label, change) -> edit(label, whole -> with.apply(whole, change.apply(get.apply(whole)))));
    }

    /** A binder for the value while it is of one subtype. */
    public <S extends T> Binder<S> when(Class<S> type) {
        return following(
                value -> Optional.of(value).filter(type::isInstance).map(type::cast),
                (label, change) ->
                        edit(label, whole -> type.isInstance(whole) ? change.apply(type.cast(whole)) : whole));
    }

    private <P> Binder<P> following(Function<T, Optional<P>> get, BiConsumer<String, UnaryOperator<P>> editPart) {
        Supplier<Optional<P>> part = () -> source.get().flatMap(get);
        Binder<P> follower = new Binder<>(part, editPart);
        views.add(value -> follower.refresh());
        return follower;
    }

    /** Runs now and on each change. What it does to controls is not taken for an edit. */
    public void show(Consumer<T> view) {
        views.add(view);
        show(List.of(view));
    }

    public void edit(String label, UnaryOperator<T> change) {
        if (!showing) {
            try {
                edit.accept(label, change);
            } finally {
                // An edit that was refused or adjusted must not stay in its control.
                refresh();
            }
        }
    }

    public NumberField number(NumberField field, String label, Function<T, Float> get, BiFunction<T, Float, T> with) {
        show(value -> field.setValue(get.apply(value)));
        field.onEdit(number -> edit(label, value -> with.apply(value, (float) number)));
        return field;
    }

    public NumberField integer(
            NumberField field, String label, Function<T, Integer> get, BiFunction<T, Integer, T> with) {
        field.setDecimals(0);
        show(value -> field.setValue(get.apply(value)));
        field.onEdit(number -> edit(label, value -> with.apply(value, (int) Math.round(number))));
        return field;
    }

    public ColorField color(ColorField field, String label, Function<T, Rgb> get, BiFunction<T, Rgb, T> with) {
        show(value -> field.setValue(toControl(get.apply(value))));
        field.onEdit(color -> edit(label, value -> with.apply(value, toRgb(color))));
        return field;
    }

    public VectorField vector(VectorField field, String label, Function<T, Vec3> get, BiFunction<T, Vec3, T> with) {
        show(value -> {
            Vec3 vector = get.apply(value);
            field.show(vector.x(), vector.y(), vector.z());
        });
        field.onEdit(point -> edit(
                label,
                value ->
                        with.apply(value, new Vec3((float) point.getX(), (float) point.getY(), (float) point.getZ()))));
        return field;
    }

    public CheckBox check(CheckBox box, String label, Function<T, Boolean> get, BiFunction<T, Boolean, T> with) {
        show(value -> box.setSelected(get.apply(value)));
        box.setOnAction(event -> edit(label, value -> with.apply(value, box.isSelected())));
        return box;
    }

    /** Fills the box with an enum's constants. */
    public <E extends Enum<E>> ComboBox<E> choice(
            ComboBox<E> box, Class<E> type, String label, Function<T, E> get, BiFunction<T, E, T> with) {
        box.getItems().setAll(type.getEnumConstants());
        box.setConverter(naming(Binder::title));
        show(value -> box.setValue(get.apply(value)));
        box.valueProperty().subscribe((before, chosen) -> edit(label, value -> with.apply(value, chosen)));
        return box;
    }

    public static LinearColor toControl(Rgb rgb) {
        return new LinearColor(rgb.r(), rgb.g(), rgb.b());
    }

    public static Rgb toRgb(LinearColor color) {
        return new Rgb(color.r(), color.g(), color.b());
    }

    /** Turns SHADER_BALL into "Shader ball". */
    public static String title(Enum<?> constant) {
        String name = constant.name();
        return name.charAt(0)
                + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ').replace("color", "colour");
    }

    /** Names the items of a combo box that is not editable. */
    public static <I> StringConverter<I> naming(Function<I, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable I item) {
                return item == null ? "" : name.apply(item);
            }

            @Override
            public I fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    /** Shows the value again, for views that also depend on something else. */
    public void refresh() {
        show(views);
    }

    private void show(List<Consumer<T>> some) {
        boolean nested = showing;
        showing = true;
        try {
            source.get().ifPresent(value -> some.forEach(view -> view.accept(value)));
        } finally {
            showing = nested;
        }
    }
}
