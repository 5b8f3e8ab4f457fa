package org.lobesmith.app.studio.canvas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.SceneSlots;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.slots.Menus;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.Tips;

/** Names the lobe on the canvas and says, before any paint lands, which other materials a stroke would change. */
final class SharingNotice {
    private static final PseudoClass SHARED = PseudoClass.getPseudoClass("shared");

    @FXML
    private Label lobeName;

    @FXML
    private MenuButton users;

    @FXML
    private Button makeUnique;

    private final Editor editor;
    private final Node root;
    private List<NamedMaterial> listed = List.of();
    private Set<Integer> slotsInScene = Set.of();

    SharingNotice(Editor editor, Command makeUniqueCommand) {
        this.editor = editor;
        root = Layouts.load("lobe-sharing", this);
        makeUnique.setOnAction(event -> makeUniqueCommand.run());
        makeUnique
                .visibleProperty()
                .bind(makeUniqueCommand.menuItem().disableProperty().not());
        makeUnique.managedProperty().bind(makeUnique.visibleProperty());
        Tips.set(makeUnique, "Give this material its own copy of the lobe, so that painting changes no other");
        editor.document().projectProperty().map(Project::scene).subscribe(scene -> {
            slotsInScene = SceneSlots.usedBy(scene);
            show();
        });
        editor.document().projectProperty().subscribe(project -> show());
        editor.selection().materialProperty().subscribe(material -> show());
        editor.selection().lobeProperty().subscribe(lobe -> show());
    }

    Node node() {
        return root;
    }

    private void show() {
        Optional<String> name = editor.selection().lobeProperty().get().map(Lobe::name);
        List<NamedMaterial> all =
                name.map(lobe -> Lobes.users(editor.document().project(), lobe)).orElse(List.of());
        Optional<NamedMaterial> locked =
                name.flatMap(lobe -> Lobes.lockedUser(editor.document().project(), lobe));
        lobeName.setText(name.orElse(""));
        users.setVisible(name.isPresent());
        users.setDisable(all.isEmpty());
        users.setText(locked.map(user -> "Locked by " + user.name()).orElseGet(() -> describe(all)));
        root.pseudoClassStateChanged(SHARED, all.size() > 1 || locked.isPresent());
        if (!all.equals(listed)) {
            listed = all;
            users.getItems().setAll(all.stream().map(this::item).toList());
        }
    }

    private String describe(List<NamedMaterial> all) {
        if (all.isEmpty()) {
            return "No material uses it";
        } else if (all.size() == 1) {
            // Says why a stroke will not change the viewport.
            boolean onShow = slotsInScene.stream()
                    .anyMatch(slot -> slot.equals(all.get(0).slot()));
            return "Used by " + all.get(0).name() + (onShow ? "" : ", not in the scene");
        }
        String selected = editor.selection()
                .materialProperty()
                .get()
                .map(NamedMaterial::name)
                .orElse("");
        List<String> others = all.stream()
                .map(NamedMaterial::name)
                .filter(name -> !name.equals(selected))
                .toList();
        return others.size() == 1 ? "Shared with " + others.get(0) : "Shared by " + all.size() + " materials";
    }

    private MenuItem item(NamedMaterial user) {
        return Menus.item(
                Slots.label(user) + (user.locked() ? ", locked" : ""),
                () -> editor.selection().select(user.name()));
    }
}
