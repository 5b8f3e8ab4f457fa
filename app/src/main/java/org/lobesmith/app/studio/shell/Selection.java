package org.lobesmith.app.studio.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Materials;

/** The materials and the lobe being worked on. It follows them through edits, renames and undo. */
public final class Selection {
    public static final int NO_SLOT = -1;
    private static final int SELECTIONS_KEPT = 64;

    private final OpenDocument document;
    private final ReadOnlyObjectWrapper<List<NamedMaterial>> materials = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Optional<NamedMaterial>> material =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Lobe>> lobe = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final IntegerProperty hoveredSlot = new SimpleIntegerProperty(NO_SLOT);

    /** The selected names, then earlier selections. One of those stands in while undo has taken the materials away. */
    private List<List<String>> selections = List.of();

    private @Nullable String chosenLobe;

    public Selection(OpenDocument document) {
        this.document = document;
        document.projectProperty().subscribe(this::follow);
        document.generationProperty().subscribe(generation -> selectFirstOnShow());
    }

    /** Selects materials by name; the first leads. */
    public void select(List<String> materialNames) {
        selections = Stream.concat(
                        Stream.of(List.copyOf(materialNames)),
                        selections.stream().filter(names -> !names.isEmpty()))
                .limit(SELECTIONS_KEPT)
                .toList();
        chosenLobe = null;
        publish();
    }

    public void select(String materialName) {
        select(List.of(materialName));
    }

    /** Selects a slot's material, or nothing if it is empty. */
    public void selectSlot(int slot) {
        select(document.project().materialIn(slot).map(NamedMaterial::name).stream()
                .toList());
    }

    /** Leaves nothing selected once the selected materials are gone. */
    public void forgetEarlier() {
        selections = List.of(Materials.names(materials.get()));
    }

    /** Puts a lobe on the canvas in place of the leading material's, until the next material is selected. */
    public void selectLobe(String lobeName) {
        chosenLobe = lobeName;
        publish();
    }

    /** All selected materials, as they now are. */
    public ReadOnlyObjectProperty<List<NamedMaterial>> materialsProperty() {
        return materials.getReadOnlyProperty();
    }

    /** The leading material, as it now is. */
    public ReadOnlyObjectProperty<Optional<NamedMaterial>> materialProperty() {
        return material.getReadOnlyProperty();
    }

    /** The lobe on the canvas, as it now is. */
    public ReadOnlyObjectProperty<Optional<Lobe>> lobeProperty() {
        return lobe.getReadOnlyProperty();
    }

    /** The slot under the pointer in a panel, or {@link #NO_SLOT}. The viewport flashes it. */
    public IntegerProperty hoveredSlotProperty() {
        return hoveredSlot;
    }

    /** Changes every selected material, but not its name, as one edit. A locked one refuses. */
    public void editMaterials(String label, UnaryOperator<NamedMaterial> change) {
        document.edit(
                label,
                project -> Materials.edit(
                        project,
                        materials.get().stream().map(NamedMaterial::name).toList(),
                        change));
    }

    private void selectFirstOnShow() {
        selections = List.of();
        Project project = document.project();
        select(project.scene().objects().stream()
                .findFirst()
                .flatMap(object -> project.materialIn(object.slot()))
                .or(() -> project.materials().stream().findFirst())
                .map(NamedMaterial::name)
                .stream()
                .toList());
    }

    private void follow(Project before, Project after) {
        List<String> oldNames = Materials.names(before.materials());
        List<String> newNames = Materials.names(after.materials());
        if (!oldNames.equals(newNames)) {
            selections = selections.stream()
                    .map(names -> names.stream()
                            .map(name -> renamed(name, oldNames, newNames))
                            .toList())
                    .toList();
        }
        if (chosenLobe != null) {
            chosenLobe = renamed(
                    chosenLobe,
                    before.lobes().stream().map(Lobe::name).toList(),
                    after.lobes().stream().map(Lobe::name).toList());
        }
        publish();
    }

    /** A name that is gone was renamed if a new one stands in its place. */
    private static String renamed(String name, List<String> before, List<String> after) {
        int at = before.indexOf(name);
        boolean replaced =
                at >= 0 && before.size() == after.size() && !after.contains(name) && !before.contains(after.get(at));
        return replaced ? after.get(at) : name;
    }

    private void publish() {
        Project project = document.project();
        List<NamedMaterial> found = selections.stream()
                .takeWhile(names -> !names.isEmpty())
                .map(names -> names.stream()
                        .flatMap(name -> project.material(name).stream())
                        .toList())
                .filter(present -> !present.isEmpty())
                .findFirst()
                .orElse(List.of());
        Optional<NamedMaterial> leading = found.stream().findFirst();
        lobe.set(Optional.ofNullable(chosenLobe)
                .flatMap(project::lobe)
                .or(() -> leading.flatMap(each -> project.lobe(each.lobe()))));
        material.set(leading);
        materials.set(found);
    }
}
