package org.lobesmith.app.studio.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.ViewportTools.Offer;

/** Gives a slot that is dropped on the viewport to the part under the pointer. */
final class SlotDrop {
    private final Editor editor;
    private final ViewportModel model;
    private final Surveys surveys;

    SlotDrop(Region area, Editor editor, ViewportModel model, Surveys surveys) {
        this.editor = editor;
        this.model = model;
        this.surveys = surveys;
        area.addEventFilter(MouseDragEvent.MOUSE_DRAG_RELEASED, event -> {
            Point2D share = Surveys.share(area, event);
            editor.viewportTools().offered().ifPresent(offer -> drop(offer, share));
        });
    }

    private void drop(Offer offer, Point2D share) {
        surveys.request(survey -> Surveys.surface(survey, share)
                .ifPresentOrElse(
                        point -> model.loader()
                                .partOf(point.instance())
                                .ifPresent(part -> assign(offer, part, point.slot())),
                        () -> editor.status().say("To use a material, drop it on a surface.")));
    }

    private void assign(Offer offer, LoadedScene.Origin target, int slotShown) {
        int slot = offer.slot();
        boolean onlyPart = model.loader().partNames(target.object()).size() == 1;
        editor.document().edit("Assign slot " + slot, project -> {
            List<SceneObject> objects = new ArrayList<>(project.scene().objects());
            objects.set(
                    target.object(), assigned(objects.get(target.object()), target.part(), onlyPart, slotShown, slot));
            return offer.fill().apply(project.withScene(project.scene().withObjects(objects)));
        });
        editor.selection().selectSlot(slot);
        editor.status()
                .say("Slot " + slot + " is now on "
                        + (onlyPart ? "the object." : "the part \"" + target.part() + "\"."));
    }

    /** Where a part shows several slots, only the region that was hit changes. */
    private static SceneObject assigned(SceneObject object, String name, boolean onlyPart, int slotShown, int slot) {
        PartSetup part = object.part(name);
        PartSetup.IdMap map = part.idMap();
        if (map != null && map.regions().stream().anyMatch(region -> region.slot() == slotShown)) {
            List<PartSetup.IdRegion> regions = map.regions().stream()
                    .map(region -> region.slot() == slotShown ? new PartSetup.IdRegion(region.colour(), slot) : region)
                    .toList();
            return object.withPart(name, part.withIdMap(new PartSetup.IdMap(map.image(), regions)));
        } else if (Objects.equals(part.metalSlot(), slotShown)) {
            return object.withPart(name, part.withMetalSlot(slot));
        }
        return onlyPart
                ? object.withSlot(slot).withPart(name, part.withSlot(null))
                : object.withPart(name, part.withSlot(slot));
    }
}
