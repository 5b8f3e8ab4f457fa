package org.lobesmith.ui.control;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A swatch that opens an sRGB picker, beside the exact linear red, green and blue. */
public final class ColorField extends HBox {
    static final double HDR_LIMIT = 1000;

    private final Region chip = new Region();
    private final List<NumberField> channels =
            List.of(new NumberField(0, 1, 1), new NumberField(0, 1, 1), new NumberField(0, 1, 1));
    private LinearColor value = LinearColor.WHITE;
    private boolean hdr;
    private boolean numbersVisible = true;
    private Consumer<LinearColor> onEdit = edited -> {};

    public ColorField() {
        getStyleClass().add("color-field");
        chip.getStyleClass().add("chip");
        Button swatch = new Button("", chip);
        swatch.getStyleClass().add("swatch");
        Tips.set(swatch, "Pick in sRGB. The numbers are linear.");
        swatch.setOnAction(event -> new ColorPopup(value, hdr, this::edit).showBelow(swatch));
        getChildren().add(swatch);
        getChildren().addAll(channels);
        HBox.setHgrow(this, Priority.ALWAYS);
        channels.forEach(field -> field.onEdit(number -> edit(new LinearColor(channel(0), channel(1), channel(2)))));
        setValue(value);
    }

    public LinearColor getValue() {
        return value;
    }

    /** Shows a colour without telling the listener. */
    public void setValue(LinearColor value) {
        this.value = value;
        chip.setBackground(Background.fill(value.toSrgb()));
        channels.get(0).setValue(value.r());
        channels.get(1).setValue(value.g());
        channels.get(2).setValue(value.b());
    }

    /** What a double click resets each channel to. */
    public void setDefaultValue(LinearColor color) {
        channels.get(0).setDefaultValue(color.r());
        channels.get(1).setDefaultValue(color.g());
        channels.get(2).setDefaultValue(color.b());
    }

    /** Hears each colour that the user picks or types. */
    public void onEdit(Consumer<LinearColor> listener) {
        onEdit = listener;
    }

    public boolean isHdr() {
        return hdr;
    }

    /** Allows channels above 1. */
    public void setHdr(boolean hdr) {
        this.hdr = hdr;
        channels.forEach(field -> field.setLimitMax(hdr ? HDR_LIMIT : 1));
    }

    public boolean isNumbersVisible() {
        return numbersVisible;
    }

    /** False leaves the swatch alone, for a tool bar. */
    public void setNumbersVisible(boolean visible) {
        numbersVisible = visible;
        HBox.setHgrow(this, visible ? Priority.ALWAYS : Priority.NEVER);
        for (NumberField field : channels) {
            field.setVisible(visible);
            field.setManaged(visible);
        }
    }

    private float channel(int index) {
        return (float) channels.get(index).getValue();
    }

    private void edit(LinearColor color) {
        setValue(color);
        onEdit.accept(color);
    }
}
