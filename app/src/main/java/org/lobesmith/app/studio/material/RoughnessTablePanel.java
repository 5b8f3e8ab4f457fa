package org.lobesmith.app.studio.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Roughnesses;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.BarEditor;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Tips;

/** Edits what each of the 64 roughness IDs stands for: by drawing, by number, or along a curve. */
public final class RoughnessTablePanel {
    private static final String LABEL = "Edit roughness table";

    @FXML
    private BarEditor bars;

    @FXML
    private NumberField entry;

    @FXML
    private NumberField value;

    @FXML
    private Label users;

    @FXML
    private NumberField first;

    @FXML
    private NumberField last;

    @FXML
    private NumberField curve;

    @FXML
    private Button fill;

    @FXML
    private Button reset;

    private final OpenDocument document;
    private final Status status;
    private final Parent root;

    public RoughnessTablePanel(Editor editor) {
        document = editor.document();
        status = editor.status();
        root = Layouts.load("roughness-table", this);
        bars.onPick(this::pick);
        bars.onDraw(this::set);
        entry.onEdit(id -> refresh());
        value.onEdit(roughness -> edit(table -> table.with(picked(), (float) roughness)));
        Tips.set(curve, "Above 1, more IDs go to smooth surfaces");
        Tips.set(fill, "Set all 64 entries along this curve");
        fill.setOnAction(event -> set(
                IntStream.range(0, RoughnessTable.SIZE).boxed().collect(Collectors.toMap(id -> id, this::onCurve))));
        reset.setOnAction(event -> edit(table -> RoughnessTable.DEFAULT));
        editor.selection()
                .materialProperty()
                .map(material -> material.map(each -> each.surface().roughnessId()))
                .subscribe(id -> id.ifPresent(this::pick));
        document.projectProperty().subscribe(project -> refresh());
    }

    public Node node() {
        return root;
    }

    private int picked() {
        return (int) entry.getValue();
    }

    private void pick(int id) {
        entry.setValue(id);
        refresh();
    }

    private float onCurve(int id) {
        double share = Math.pow(id / (RoughnessTable.SIZE - 1.0), curve.getValue());
        return (float) (first.getValue() + share * (last.getValue() - first.getValue()));
    }

    /** Rounds to thousandths, so that the saved table reads well in a diff. */
    private void set(Map<Integer, Float> roughnessById) {
        edit(table -> {
            List<Float> values = new ArrayList<>(table.values());
            roughnessById.forEach((id, roughness) ->
                    values.set(id, Math.max(RoughnessTable.MIN_ROUGHNESS, Math.round(roughness * 1000) / 1000f)));
            return new RoughnessTable(values);
        });
    }

    private void edit(UnaryOperator<RoughnessTable> change) {
        RoughnessTable wanted = change.apply(document.project().roughness());
        document.edit(LABEL, project -> Roughnesses.set(project, wanted));
        if (!wanted.equals(document.project().roughness())) {
            status.say("The roughness IDs of locked slots stay as they are.");
        }
    }

    private void refresh() {
        RoughnessTable table = document.project().roughness();
        Map<Integer, List<NamedMaterial>> byId = Slots.inOrder(document.project()).stream()
                .collect(Collectors.groupingBy(material -> material.surface().roughnessId()));
        bars.show(table.values(), byId.keySet(), picked());
        value.setDefaultValue(RoughnessTable.DEFAULT.roughness(picked()));
        value.setValue(table.roughness(picked()));
        boolean locked = Roughnesses.lockedIds(document.project()).contains(picked());
        value.setDisable(locked);
        List<NamedMaterial> using = byId.getOrDefault(picked(), List.of());
        users.setText(
                using.isEmpty()
                        ? "No slot uses this ID."
                        : (locked ? "Locked. Used by " : "Used by ") + String.join(", ", Materials.names(using)));
        reset.setDisable(Roughnesses.set(document.project(), RoughnessTable.DEFAULT)
                .roughness()
                .equals(table));
    }
}
