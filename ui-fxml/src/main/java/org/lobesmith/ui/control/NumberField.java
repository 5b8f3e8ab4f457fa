package org.lobesmith.ui.control;

import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import javafx.beans.NamedArg;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A number to drag (finely with Shift), click and type, step with the arrow keys, or double-click to reset. */
public final class NumberField extends StackPane {
    private static final PseudoClass INVALID = PseudoClass.getPseudoClass("invalid");
    private static final double PIXELS_PER_RANGE = 200;
    private static final double DRAG_THRESHOLD_PIXELS = 3;
    private static final int TYPING_DECIMALS = 6;

    private final Region bar = new Region();
    private final Label prefix = new Label();
    private final TextField text = new TextField();
    private double min;
    private double max;
    private double limitMin;
    private double limitMax;
    private double defaultValue;
    private double value;
    private int decimals = 3;
    private String unit = "";
    private boolean logarithmic;
    private DoubleConsumer onEdit = edited -> {};

    private String shownText = "";
    private boolean dragging;
    private double pointerX;
    private double draggedShare;

    /** A field over a range, which holds its default. In FXML, give all three attributes. */
    public NumberField(
            @NamedArg("min") double min, @NamedArg("max") double max, @NamedArg("defaultValue") double defaultValue) {
        this.defaultValue = defaultValue;
        this.value = defaultValue;
        getStyleClass().add("number-field");
        bar.getStyleClass().add("bar");
        bar.setManaged(false);
        prefix.getStyleClass().add("prefix");
        StackPane.setAlignment(prefix, Pos.CENTER_LEFT);
        text.setPrefColumnCount(3);
        text.mouseTransparentProperty().bind(text.focusedProperty().not());
        getChildren().addAll(bar, prefix, text);
        HBox.setHgrow(this, Priority.ALWAYS);

        addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        text.focusedProperty().subscribe(focused -> {
            if (!focused) {
                commit();
            }
            show();
        });
        setRange(min, max);
    }

    public double getValue() {
        return value;
    }

    /** Shows a value without telling the listener. */
    public void setValue(double value) {
        if (this.value != value) {
            this.value = value;
            show();
        }
    }

    /** Hears each value that the user drags through, types or resets to. */
    public void onEdit(DoubleConsumer listener) {
        onEdit = listener;
    }

    /** Sets the span of the bar, and both limits with it. */
    public void setRange(double min, double max) {
        this.min = min;
        this.max = max;
        limitMin = min;
        limitMax = max;
        requestLayout();
    }

    public double getLimitMin() {
        return limitMin;
    }

    /** Allows values below the bar's span. A field that is open at both ends shows no bar. */
    public void setLimitMin(double limitMin) {
        this.limitMin = limitMin;
    }

    public double getLimitMax() {
        return limitMax;
    }

    /** Allows values above the bar's span. */
    public void setLimitMax(double limitMax) {
        this.limitMax = limitMax;
    }

    public void setDefaultValue(double defaultValue) {
        this.defaultValue = defaultValue;
    }

    public int getDecimals() {
        return decimals;
    }

    /** The decimals shown and dragged through; typing keeps more. With 0, the field holds whole numbers only. */
    public void setDecimals(int decimals) {
        this.decimals = decimals;
        show();
    }

    public String getUnit() {
        return unit;
    }

    /** Follows the number, as in "°" or " mm". */
    public void setUnit(String unit) {
        this.unit = unit;
        show();
    }

    public String getPrefix() {
        return prefix.getText();
    }

    /** A dim caption inside the field, such as "X" or "Size". */
    public void setPrefix(String caption) {
        prefix.setText(caption);
        text.setAlignment(Pos.CENTER_RIGHT);
    }

    public boolean isLogarithmic() {
        return logarithmic;
    }

    /** Drags by ratio; the range must then be above zero. */
    public void setLogarithmic(boolean logarithmic) {
        this.logarithmic = logarithmic;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        boolean unbounded = limitMin < min && limitMax > max && !logarithmic;
        double share = unbounded ? 0 : Math.max(0, Math.min(1, shareOf(value)));
        bar.resizeRelocate(1, 1, snapSizeX((getWidth() - 2) * share), getHeight() - 2);
    }

    private double shareOf(double number) {
        return logarithmic
                ? Math.log(Math.max(number, min / 10) / min) / Math.log(max / min)
                : (number - min) / (max - min);
    }

    private double valueAt(double share) {
        return logarithmic ? min * Math.pow(max / min, share) : min + share * (max - min);
    }

    private void press(MouseEvent event) {
        dragging = false;
        pointerX = event.getScreenX();
        draggedShare = shareOf(value);
        if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
            requestFocus();
            edit(defaultValue);
            event.consume();
        }
    }

    private void drag(MouseEvent event) {
        double moved = event.getScreenX() - pointerX;
        if (text.isFocused()
                || !event.isPrimaryButtonDown()
                || (!dragging && Math.abs(moved) < DRAG_THRESHOLD_PIXELS)) {
            return;
        }
        dragging = true;
        pointerX = event.getScreenX();
        draggedShare += moved / PIXELS_PER_RANGE / (event.isShiftDown() ? 10 : 1);
        draggedShare = Math.max(shareOf(limitMin), Math.min(shareOf(limitMax), draggedShare));
        edit(Numbers.rounded(valueAt(draggedShare), decimals).doubleValue());
    }

    private void release(MouseEvent event) {
        if (!dragging && !text.isFocused() && event.getButton() == MouseButton.PRIMARY && event.getClickCount() < 2) {
            text.requestFocus();
            text.selectAll();
        }
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> {
                if (commit()) {
                    requestFocus();
                }
            }
            case ESCAPE -> {
                show();
                requestFocus();
            }
            case UP -> step(1);
            case DOWN -> step(-1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int direction) {
        commit();
        double next = decimals == 0 ? value + direction : valueAt(shareOf(value) + direction / 100.0);
        edit(Numbers.rounded(next, decimals).doubleValue());
    }

    /** Takes what was typed, and returns whether it was a number. Untouched text never rounds the value. */
    private boolean commit() {
        if (text.getText().equals(shownText)) {
            return true;
        }
        OptionalDouble typed = Numbers.parse(text.getText().replace(unit.strip(), ""));
        // In a whole-number field, "2,000" is neither 2 nor safely 2000.
        boolean valid = typed.isPresent() && !(decimals == 0 && text.getText().matches(".*[.,].*"));
        pseudoClassStateChanged(INVALID, !valid);
        if (valid) {
            edit(typed.getAsDouble());
        }
        return valid;
    }

    private void edit(double wanted) {
        double allowed = Math.max(limitMin, Math.min(limitMax, wanted));
        boolean changed = allowed != value;
        value = allowed;
        show();
        if (changed) {
            onEdit.accept(allowed);
        }
    }

    private void show() {
        boolean typing = text.isFocused();
        shownText = typing ? Numbers.format(value, TYPING_DECIMALS) : Numbers.format(value, decimals) + unit;
        text.setText(shownText);
        if (typing) {
            text.selectAll();
        }
        prefix.setVisible(!typing);
        pseudoClassStateChanged(INVALID, false);
        requestLayout();
    }
}
