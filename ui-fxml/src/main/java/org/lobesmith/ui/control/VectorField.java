package org.lobesmith.ui.control;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.NamedArg;
import javafx.geometry.Point3D;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** X, Y and Z. The range sets the speed of a drag; values may lie far outside it. */
public final class VectorField extends HBox {
    private static final double LIMIT = 1e6;

    private final List<NumberField> axes = new ArrayList<>();
    private Consumer<Point3D> onEdit = edited -> {};

    public VectorField(@NamedArg("range") double range, @NamedArg("defaultValue") double defaultValue) {
        setSpacing(3);
        HBox.setHgrow(this, Priority.ALWAYS);
        for (String axis : List.of("X", "Y", "Z")) {
            NumberField field = new NumberField(-range, range, defaultValue);
            field.setLimitMin(-LIMIT);
            field.setLimitMax(LIMIT);
            field.setPrefix(axis);
            field.setDecimals(range > 10 ? 1 : 3);
            field.onEdit(number -> onEdit.accept(new Point3D(axis(0), axis(1), axis(2))));
            axes.add(field);
        }
        getChildren().addAll(axes);
    }

    /** Shows a vector without telling the listener. */
    public void show(double x, double y, double z) {
        axes.get(0).setValue(x);
        axes.get(1).setValue(y);
        axes.get(2).setValue(z);
    }

    public void onEdit(Consumer<Point3D> listener) {
        onEdit = listener;
    }

    private double axis(int index) {
        return axes.get(index).getValue();
    }
}
