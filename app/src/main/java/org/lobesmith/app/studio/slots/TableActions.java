package org.lobesmith.app.studio.slots;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.SceneSlots;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.ui.control.Numbers;

/** What the artist does to materials: each is one undo step, selects what it made, and says what happened. */
public final class TableActions {
    private final Editor editor;
    private final IntegerProperty emptySlot = new SimpleIntegerProperty(Selection.NO_SLOT);

    TableActions(Editor editor) {
        this.editor = editor;
        editor.document().generationProperty().subscribe(generation -> emptySlot.set(Selection.NO_SLOT));
        editor.selection().materialsProperty().subscribe(materials -> {
            if (!materials.isEmpty()) {
                emptySlot.set(Selection.NO_SLOT);
            }
        });
    }

    /** The empty slot that is selected in place of a material, or {@link Selection#NO_SLOT}. New materials go there. */
    public IntegerProperty emptySlotProperty() {
        return emptySlot;
    }

    /** The names of the selected materials. */
    public List<String> selected() {
        return Materials.names(editor.selection().materialsProperty().get());
    }

    /** Makes a grey plastic with a preset's lobe. */
    public void create(LobePreset preset) {
        String name = preset == LobePreset.GGX ? "Material" : preset.label();
        Project fresh = Project.EMPTY
                .withRoughness(project().roughness())
                .put(Lobe.of(preset.label(), preset))
                .put(new NamedMaterial(name, null, false, preset.label(), Surface.DEFAULT));
        add("New material", fresh);
    }

    /** Copies all of another project's materials into free slots. */
    public void add(String label, Project source) {
        addAt(label, source, Math.max(0, emptySlot.get()));
    }

    /** Copies all of another project's materials into the free slots from one on or, given null, into the library. */
    public void addAt(String label, Project source, @Nullable Integer firstSlot) {
        grow(label, project -> Materials.take(project, source, firstSlot));
    }

    /** Copies another project's only material into a slot. What was there goes to wait in the library. */
    void replace(Project source, int slot) {
        Project before = project();
        grow("Replace material", project -> {
            Project taken = Materials.take(project, source, null);
            return Slots.move(taken, Materials.added(project, taken), slot);
        });
        reportMoves(before);
    }

    public void duplicate() {
        List<String> names = selected();
        grow("Duplicate", project -> Materials.duplicate(project, names));
    }

    public void rename() {
        editor.selection()
                .materialProperty()
                .get()
                .ifPresent(material -> editor.dialogs()
                        .askText("Rename " + Slots.label(material), material.name())
                        .ifPresent(name -> rename(material.name(), name)));
    }

    public void rename(String name, String newName) {
        editor.document().edit("Rename material", project -> Materials.rename(project, name, newName));
    }

    public void delete() {
        List<NamedMaterial> doomed = editor.selection().materialsProperty().get();
        if (doomed.isEmpty()) {
            return;
        }
        // A second press of Delete must find nothing else selected.
        editor.selection().forgetEarlier();
        editor.document().edit("Delete", project -> Materials.delete(project, Materials.names(doomed)));
        Set<Integer> inScene = SceneSlots.usedBy(project().scene());
        boolean missed = doomed.stream().anyMatch(material -> inScene.contains(material.slot()));
        editor.status()
                .say("Deleted " + Words.describe(doomed) + (missed ? ". Objects on an empty slot show magenta." : "."));
    }

    /** Locks the selected slots or, if all are locked, unlocks them. */
    public void toggleLock() {
        List<NamedMaterial> slotted = editor.selection().materialsProperty().get().stream()
                .filter(material -> material.slot() != null)
                .toList();
        if (slotted.isEmpty()) {
            throw new EditRefused("Only a material in a slot can be locked.");
        }
        boolean lock = !slotted.stream().allMatch(NamedMaterial::locked);
        editor.document().edit(lock ? "Lock" : "Unlock", project -> Materials.lock(project, selected(), lock));
        editor.status().say((lock ? "Locked " : "Unlocked ") + Words.describe(slotted) + ".");
    }

    /** Asks for a number, and moves the selection there. */
    public void moveToTypedSlot() {
        List<NamedMaterial> materials = editor.selection().materialsProperty().get();
        String suggestion = Integer.toString(project().freeSlots().findFirst().orElse(0));
        editor.dialogs()
                .askText("Move " + Words.describe(materials) + " to slot", suggestion)
                .ifPresent(typed -> move(Materials.names(materials), slotNumber(typed)));
    }

    void move(List<String> names, int firstSlot) {
        renumber("Move to slot", project -> Slots.move(project, names, firstSlot));
        editor.selection().select(names);
    }

    /** Gives waiting materials free slots. */
    public void place(List<String> names) {
        int wanted = emptySlot.get();
        if (wanted != Selection.NO_SLOT && names.size() == 1) {
            move(names, wanted);
        } else {
            renumber("Put in a slot", project -> Slots.place(project, names));
        }
    }

    public void shelve(List<String> names) {
        renumber("Move to the library", project -> Slots.shelve(project, names));
    }

    public void makeLobeUnique() {
        editor.document().edit("Make lobe unique", project -> {
            Project result = project;
            for (String name : selected()) {
                result = Lobes.makeUnique(result, name);
            }
            return result;
        });
    }

    public void useLobe(String lobe, List<String> names) {
        editor.document().edit("Choose lobe", project -> Materials.edit(project, names, each -> each.withLobe(lobe)));
    }

    private static int slotNumber(String typed) {
        double number = Numbers.parse(typed).orElse(-1);
        if (number < 0 || number >= MaterialTable.SLOTS || number != Math.rint(number)) {
            throw new EditRefused("A slot is a whole number from 0 to 255, not \"" + typed + "\".");
        }
        return (int) number;
    }

    private void grow(String label, UnaryOperator<Project> change) {
        Project before = project();
        editor.document().edit(label, change);
        editor.selection().select(Materials.added(before, project()));
        List<NamedMaterial> added = editor.selection().materialsProperty().get();
        long waiting =
                added.stream().filter(material -> material.slot() == null).count();
        editor.status()
                .say("Added " + Words.describe(added)
                        + (waiting == 0 ? "." : "; " + waiting + " waiting in the library."));
    }

    private void renumber(String label, UnaryOperator<Project> change) {
        Project before = project();
        editor.document().edit(label, change);
        reportMoves(before);
    }

    private void reportMoves(Project before) {
        List<String> moves = new ArrayList<>();
        for (NamedMaterial now : project().materials()) {
            before.material(now.name())
                    .filter(old -> !Objects.equals(old.slot(), now.slot()))
                    .ifPresent(old ->
                            moves.add(now.name() + ": " + Slots.where(old.slot()) + " → " + Slots.where(now.slot())));
        }
        editor.status().say(String.join(",  ", moves));
    }

    private Project project() {
        return editor.document().project();
    }
}
