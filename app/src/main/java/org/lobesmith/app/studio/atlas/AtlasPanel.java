package org.lobesmith.app.studio.atlas;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.ImagePattern;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.LatestOnly;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.PackedTable;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.material.WordLayout;
import org.lobesmith.renderer.material.WordLayout.Ids;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.Numbers;
import org.lobesmith.ui.control.SwatchGrid;

/** The table as an engine gets it: the selected slot's word, bit by bit, and the textures that its IDs point into. */
public final class AtlasPanel {
    private static final PseudoClass OVERFLOW = PseudoClass.getPseudoClass("overflow");
    private static final int LOBE_PIXELS = 64;
    private static final int KIND_BITS = 2;

    @FXML
    private Label slot;

    @FXML
    private HBox word;

    @FXML
    private Label reading;

    @FXML
    private SwatchGrid words;

    @FXML
    private Label lobesHeading;

    @FXML
    private SwatchGrid lobes;

    @FXML
    private Label tintsHeading;

    @FXML
    private SwatchGrid tints;

    @FXML
    private SwatchGrid roughness;

    private final Table table;
    private final Parent root;
    private final Map<Painting, Paint> drawn = new WeakHashMap<>();
    private List<Paint> lobePictures = List.of();

    public AtlasPanel(Table table) {
        this.table = table;
        root = Layouts.load("atlas", this);
        explain(words, (number, ids) -> number, this::describeWord);
        explain(lobes, (number, ids) -> ids.lobeId(), id -> "Lobe " + id);
        explain(tints, (number, ids) -> ids.tintId(), this::describeTint);
        explain(
                roughness,
                (number, ids) -> ids.roughnessId(),
                id -> "Roughness " + id + " is "
                        + Numbers.format(project().roughness().roughness(id), 3));
        LatestOnly<List<Painting>, List<Paint>> drawing = new LatestOnly<>(this::draw, pictures -> {
            lobePictures = pictures;
            refresh();
        });
        table.usage()
                .readingProperty()
                .subscribe(measured -> drawing.request(measured.packed().lobes()));
        table.editor()
                .selection()
                .materialProperty()
                .map(material -> material.map(NamedMaterial::slot))
                .subscribe(number -> refresh());
    }

    public Node node() {
        return root;
    }

    private Project project() {
        return table.usage().reading().project();
    }

    private PackedTable packed() {
        return table.usage().reading().packed();
    }

    /** Hovering an entry names its users, and a click selects them. */
    private void explain(SwatchGrid grid, BiFunction<Integer, Ids, Integer> entryOf, IntFunction<String> describe) {
        IntFunction<List<String>> users = entry -> IntStream.range(0, MaterialTable.SLOTS)
                .filter(number -> entryOf.apply(number, packed().slots().get(number)) == entry)
                .mapToObj(project()::materialIn)
                .flatMap(material -> material.map(NamedMaterial::name).stream())
                .toList();
        grid.onPick(entry -> table.editor().selection().select(users.apply(entry)));
        grid.onHover(entry -> {
            List<String> names = users.apply(entry);
            reading.setText(
                    entry == SwatchGrid.NONE
                            ? ""
                            : describe.apply(entry) + ": "
                                    + (names.isEmpty() ? "no material" : String.join(", ", names)));
        });
    }

    private String describeWord(int number) {
        return "Slot " + number + " is " + hex(packed().word(number));
    }

    private String describeTint(int id) {
        Tint tint = packed().tints().get(id);
        return Stream.of(tint.rgb().r(), tint.rgb().g(), tint.rgb().b(), tint.fromAlbedo())
                .map(channel -> Numbers.format(channel, 3))
                .collect(Collectors.joining(", ", "Tint " + id + " is (", ")"));
    }

    private void refresh() {
        PackedTable packed = packed();
        WordLayout layout = packed.layout();
        Optional<Integer> number =
                table.editor().selection().materialProperty().get().map(NamedMaterial::slot);
        Optional<Ids> ids = number.map(packed.slots()::get);
        root.pseudoClassStateChanged(OVERFLOW, packed.overflows());
        slot.setText(
                packed.overflows()
                        ? "Too wide to export"
                        : number.map(this::describeWord).orElse("Select a slot to see its word."));
        word.getChildren()
                .setAll(ids.map(each -> List.of(
                                bits("kind", each.kind().code(), KIND_BITS),
                                bits("lobe", each.lobeId(), layout.lobeBits()),
                                bits("tint", each.tintId(), layout.tintBits()),
                                bits("roughness", each.roughnessId(), WordLayout.ROUGHNESS_BITS)))
                        .orElse(List.of()));
        lobesHeading.setText("Lobes, " + layout.lobeBits() + " bits");
        tintsHeading.setText("Tints, " + layout.tintBits() + " bits");

        words.show(
                IntStream.range(0, MaterialTable.SLOTS)
                        .mapToObj(each -> wordColour(packed.word(each)))
                        .toList(),
                MaterialTable.SLOTS,
                number.orElse(SwatchGrid.NONE));
        lobes.show(
                lobePictures,
                packed.overflows() ? 0 : layout.lobeCapacity(),
                ids.map(Ids::lobeId).orElse(SwatchGrid.NONE));
        tints.show(
                packed.tints().stream().map(AtlasPanel::tintColours).toList(),
                Math.min(layout.tintCapacity(), RoughnessTable.SIZE),
                ids.map(Ids::tintId).orElse(SwatchGrid.NONE));
        roughness.show(
                project().roughness().values().stream().map(Color::gray).toList(),
                RoughnessTable.SIZE,
                ids.map(Ids::roughnessId).orElse(SwatchGrid.NONE));
    }

    /** Runs in the background, one list at a time. */
    private List<Paint> draw(List<Painting> paintings) {
        return paintings.stream()
                .map(painting -> drawn.computeIfAbsent(painting, missing -> {
                    Swatch swatch = Swatch.flat(Lobe.of("", new LobeBase.Image(painting, null)));
                    return new ImagePattern(
                            table.thumbnails().paint(swatch, LOBE_PIXELS).join());
                }))
                .toList();
    }

    private static Label bits(String field, int value, int width) {
        String binary = Integer.toBinaryString(value | 1 << width).substring(1);
        Label label = new Label(field + " " + value + " · " + binary);
        label.getStyleClass().add("bits");
        return label;
    }

    private static String hex(int word) {
        return String.format(Locale.ROOT, "0x%05X", word);
    }

    /** As in materials.png: the low byte is red. */
    private static Color wordColour(int word) {
        return Color.rgb(word & 255, (word >> 8) & 255, word >> 16);
    }

    /** As in the tint texture: the colour above, the multiplier below. */
    private static Paint tintColours(Tint tint) {
        Stop above = new Stop(0.5, Binder.toControl(tint.rgb()).toSrgb());
        Stop below = new Stop(0.51, Color.gray(tint.fromAlbedo()));
        return new LinearGradient(0, 0, 0, 1, true, CycleMethod.NO_CYCLE, above, below);
    }
}
