package org.lobesmith.app.studio.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.io.image.IdMaps;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.viewport.SceneLoader;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.FileField;
import org.lobesmith.ui.control.FormRow;
import org.lobesmith.ui.control.NumberField;

/** The slot and the maps of one part of an object. */
final class PartForm {
    @FXML
    private ComboBox<String> partChoice;

    @FXML
    private ComboBox<Integer> partSlot;

    @FXML
    private FormRow metalRow;

    @FXML
    private ComboBox<Integer> metalSlot;

    @FXML
    private FileField albedoMap;

    @FXML
    private FileField normalMap;

    @FXML
    private FileField roughnessMap;

    @FXML
    private FileField occlusionMap;

    @FXML
    private CheckBox flipMaps;

    @FXML
    private CheckBox flipGreen;

    @FXML
    private CheckBox alphaTested;

    @FXML
    private NumberField alphaCutoff;

    @FXML
    private FileField idMap;

    @FXML
    private VBox regions;

    private final Parent view = Layouts.load("scene-part", this);
    private final Editor editor;
    private final SceneLoader loader;
    private final Binder<PartSetup> part;
    private final List<FormRow> regionRows = new ArrayList<>();

    PartForm(Editor editor, ViewportModel viewport, ObservableValue<Integer> index, Binder<SceneObject> object) {
        this.editor = editor;
        this.loader = viewport.loader();
        object.show(shown -> listParts(loader.partNames(index.getValue())));
        viewport.chosenPart()
                .subscribe(clicked -> clicked.map(LoadedScene.Origin::part)
                        .filter(partChoice.getItems()::contains)
                        .ifPresent(partChoice::setValue));
        part = object.part(shown -> shown.part(partName()), (before, changed) -> before.withPart(partName(), changed));
        partChoice.valueProperty().subscribe(name -> part.refresh());

        OpenDocument document = editor.document();
        SlotChoice.bind(
                partSlot,
                document,
                part,
                "The object's",
                shown -> Optional.ofNullable(shown.slot()),
                (before, slot) -> before.withSlot(slot.orElse(null)));
        SlotChoice.bind(
                metalSlot,
                document,
                part,
                "None",
                shown -> Optional.ofNullable(shown.metalSlot()),
                (before, slot) -> before.withMetalSlot(slot.orElse(null)));
        part.show(shown -> metalRow.setVisible(loader.hasMetalMask(index.getValue(), partName())));
        bindMap(albedoMap, "albedo", PartSetup::albedoMap, PartSetup::withAlbedoMap);
        bindMap(normalMap, "normal", PartSetup::normalMap, PartSetup::withNormalMap);
        bindMap(roughnessMap, "roughness", PartSetup::roughnessMap, PartSetup::withRoughnessMap);
        bindMap(occlusionMap, "occlusion", PartSetup::occlusionMap, PartSetup::withOcclusionMap);
        part.check(flipMaps, "Flip the maps", PartSetup::flipMaps, PartSetup::withFlipMaps);
        part.check(flipGreen, "Flip the normal map's green", PartSetup::flipGreen, PartSetup::withFlipGreen);
        part.check(
                alphaTested,
                "Set the alpha test",
                shown -> shown.alphaCutoff() != null,
                (before, on) -> before.withAlphaCutoff(on ? Float.valueOf((float) alphaCutoff.getValue()) : null));
        part.number(
                alphaCutoff,
                "Set the alpha test",
                shown -> Objects.requireNonNullElse(shown.alphaCutoff(), 0.5f),
                PartSetup::withAlphaCutoff);

        idMap.onChoose(() -> choosePicture("ID").ifPresent(file -> readIdMap(file, index.getValue(), partName())));
        idMap.onClear(() -> part.edit("Clear the ID map", before -> before.withIdMap(null)));
        part.show(shown -> {
            PartSetup.IdMap map = shown.idMap();
            showFile(idMap, map == null ? null : map.image());
            regions.getChildren()
                    .setAll(regionRows.subList(
                            0, Math.min(regionRows.size(), regionsOf(shown).size())));
            if (regionRows.size() < regionsOf(shown).size()) {
                int wanted = regionsOf(shown).size();
                Platform.runLater(() -> addRegionRows(wanted));
            }
        });
    }

    Node view() {
        return view;
    }

    private String partName() {
        return Objects.requireNonNullElse(partChoice.getValue(), "");
    }

    private void listParts(List<String> names) {
        view.setVisible(!names.isEmpty());
        if (!names.equals(partChoice.getItems())) {
            String before = partName();
            partChoice.getItems().setAll(names);
            partChoice.setValue(names.contains(before) || names.isEmpty() ? before : names.get(0));
        }
    }

    private void bindMap(
            FileField field,
            String kind,
            Function<PartSetup, @Nullable Path> get,
            BiFunction<PartSetup, @Nullable Path, PartSetup> with) {
        field.onChoose(() -> choosePicture(kind)
                .ifPresent(file -> part.edit("Set the " + kind + " map", before -> with.apply(before, file))));
        field.onClear(() -> part.edit("Clear the " + kind + " map", before -> with.apply(before, null)));
        part.show(shown -> showFile(field, get.apply(shown)));
    }

    private void showFile(FileField field, @Nullable Path file) {
        field.show(file, file != null && loader.isMissing(file));
    }

    private Optional<Path> choosePicture(String kind) {
        return editor.dialogs()
                .openFile("Choose the " + kind + " map", Dialogs.FileType.of("Pictures", FileKind.IMAGE));
    }

    /** Each colour starts on the part's own slot, so that nothing changes until it is given another. */
    private void readIdMap(Path file, int objectIndex, String name) {
        editor.runForProject(
                "Reading the ID map",
                progress -> IdMaps.colours(Images.readBytes(file)),
                colours -> SceneList.OBJECTS.edit(editor.document(), objectIndex, "Set the ID map", object -> {
                    int slot = Objects.requireNonNullElse(object.part(name).slot(), object.slot());
                    List<PartSetup.IdRegion> found = colours.stream()
                            .map(colour -> new PartSetup.IdRegion(colour, slot))
                            .toList();
                    return object.withPart(name, object.part(name).withIdMap(new PartSetup.IdMap(file, found)));
                }));
    }

    /** Rows are kept and reused, because a binder's views last as long as it does. */
    private void addRegionRows(int wanted) {
        while (regionRows.size() < wanted) {
            int at = regionRows.size();
            Region chip = new Region();
            chip.getStyleClass().add("region-chip");
            ComboBox<Integer> slot = new ComboBox<>();
            regionRows.add(new FormRow("", chip, slot));
            Function<PartSetup, Optional<PartSetup.IdRegion>> region =
                    shown -> regionsOf(shown).stream().skip(at).findFirst();
            part.show(shown -> region.apply(shown)
                    .map(PartSetup.IdRegion::colour)
                    .ifPresent(rgb -> chip.setBackground(
                            Background.fill(Color.rgb(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff)))));
            SlotChoice.bind(
                    slot,
                    editor.document(),
                    part,
                    null,
                    shown -> region.apply(shown).map(PartSetup.IdRegion::slot),
                    (before, chosen) -> withRegionSlot(before, at, chosen.orElseThrow()));
        }
        part.refresh();
    }

    private static List<PartSetup.IdRegion> regionsOf(PartSetup part) {
        PartSetup.IdMap map = part.idMap();
        return map == null ? List.of() : map.regions();
    }

    private static PartSetup withRegionSlot(PartSetup part, int at, int slot) {
        PartSetup.IdMap map = Objects.requireNonNull(part.idMap());
        List<PartSetup.IdRegion> changed = new ArrayList<>(map.regions());
        changed.set(at, new PartSetup.IdRegion(changed.get(at).colour(), slot));
        return part.withIdMap(new PartSetup.IdMap(map.image(), changed));
    }
}
