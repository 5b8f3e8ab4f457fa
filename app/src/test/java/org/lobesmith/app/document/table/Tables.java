package org.lobesmith.app.document.table;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** Small projects for tests of the table. */
public final class Tables {
    public static final Lobe PLAIN = Lobe.of("Plain", LobePreset.GGX);

    private Tables() {}

    /** Distinct materials called "M" and their slot, on one lobe, with a sphere on each. */
    public static Project of(int... slots) {
        Project project = Project.EMPTY.put(PLAIN);
        for (int slot : slots) {
            project = project.put(material("M" + slot, slot, Surface.DEFAULT.withAlbedo(new Rgb(slot / 256f, 0, 0))));
        }
        return withSpheres(project, slots);
    }

    /** A table with this many distinct lobes and tints. */
    public static Project filled(int lobes, int tints) {
        return Project.EMPTY
                .withLobes(IntStream.range(0, lobes)
                        .mapToObj(number -> flatLobe("L" + number, number / 100f))
                        .toList())
                .withMaterials(IntStream.range(0, Math.max(lobes, tints))
                        .mapToObj(slot -> material(
                                        "M" + slot,
                                        slot,
                                        Surface.DEFAULT.withTint(new Tint(Rgb.grey(slot % tints / 256f), 0)))
                                .withLobe("L" + slot % lobes))
                        .toList());
    }

    public static NamedMaterial material(String name, Integer slot, Surface surface) {
        return new NamedMaterial(name, slot, false, PLAIN.name(), surface);
    }

    public static Lobe flatLobe(String name, float green) {
        return Lobe.of(name, new LobeBase.Image(Painting.of((x, y) -> new Rgb(1, green, 0)), null));
    }

    public static Project withSpheres(Project project, int... slots) {
        return project.withScene(project.scene()
                .withObjects(Arrays.stream(slots)
                        .mapToObj(slot -> SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.SPHERE), slot))
                        .toList()));
    }

    /** The table as "slot name" in slot order. */
    public static List<String> layout(Project project) {
        return Slots.inOrder(project).stream()
                .map(material -> material.slot() + " " + material.name())
                .toList();
    }

    public static List<Integer> objectSlots(Project project) {
        return project.scene().objects().stream().map(SceneObject::slot).toList();
    }
}
