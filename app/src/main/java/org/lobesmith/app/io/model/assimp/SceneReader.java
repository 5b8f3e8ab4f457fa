package org.lobesmith.app.io.model.assimp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.joml.Matrix4fc;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.io.Limits;
import org.lobesmith.app.io.model.assimp.MaterialReader.Reading;
import org.lobesmith.app.io.model.assimp.Nodes.Placement;
import org.lobesmith.renderer.frame.Progress;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;

/** Flattens an Assimp scene into one part for each material. Meshes with no material are parts by their own names. */
final class SceneReader {
    /** More nameless pieces than this are a CAD assembly, which nobody wants a slot each for. */
    private static final int MAX_PARTS_BY_NAME = 32;

    private static final String UNNAMED = "default";

    private record Group(int material, String node) {}

    private final AIScene scene;
    private final Format format;
    private final Nodes nodes;
    private final MaterialReader materials;

    SceneReader(AIScene scene, Format format, Nodes nodes, MaterialReader materials) {
        this.scene = scene;
        this.format = format;
        this.nodes = nodes;
        this.materials = materials;
    }

    List<Reply.Part> parts(Progress progress) {
        long faces = nodes.placements().stream()
                .mapToLong(placement -> mesh(placement).mNumFaces())
                .sum();
        if (faces > Limits.TRIANGLES) {
            throw Preflight.tooManyTriangles(faces);
        }
        Map<Integer, Reading> readings = readMaterials();
        Map<Group, List<Triangles>> groups = new LinkedHashMap<>();
        boolean byName = splitsByName(readings);
        long done = 0;
        for (Placement placement : nodes.placements()) {
            AIMesh mesh = mesh(placement);
            Reading reading = Objects.requireNonNull(readings.get(mesh.mMaterialIndex()));
            Triangles local = MeshReader.read(mesh, reading.mapping(), format);
            if (local.indices().length > 0) {
                Group group = new Group(mesh.mMaterialIndex(), byName && !reading.defined() ? placement.node() : "");
                groups.computeIfAbsent(group, key -> new ArrayList<>()).add(place(local, mesh, placement.world()));
            }
            done += mesh.mNumFaces();
            progress.reached((double) done / Math.max(1, faces));
        }
        List<Reply.Part> parts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        groups.forEach((group, pieces) -> {
            Reading reading = Objects.requireNonNull(readings.get(group.material()));
            String name = Names.unused(name(group, reading), names::contains);
            names.add(name);
            parts.add(new Reply.Part(name, Triangles.join(pieces), reading.material()));
        });
        if (format == Format.GLTF
                && parts.stream().allMatch(part -> part.material().textures().isEmpty())) {
            UvFlip.rightIfUpsideDown(parts.stream().map(Reply.Part::triangles).toList());
        }
        return parts;
    }

    private Map<Integer, Reading> readMaterials() {
        Map<Integer, Boolean> coloured = new LinkedHashMap<>();
        for (Placement placement : nodes.placements()) {
            AIMesh mesh = mesh(placement);
            coloured.merge(mesh.mMaterialIndex(), mesh.mColors(0) != null, Boolean::logicalOr);
        }
        Map<Integer, Reading> readings = new HashMap<>();
        coloured.forEach((index, vertexColours) -> readings.put(index, materials.read(index, vertexColours)));
        return readings;
    }

    private boolean splitsByName(Map<Integer, Reading> readings) {
        long names = nodes.placements().stream()
                .filter(placement -> !Objects.requireNonNull(
                                readings.get(mesh(placement).mMaterialIndex()))
                        .defined())
                .map(Placement::node)
                .distinct()
                .count();
        return names > 1 && names <= MAX_PARTS_BY_NAME;
    }

    private static String name(Group group, Reading reading) {
        if (!reading.material().name().isBlank()) {
            return reading.material().name().strip();
        } else if (reading.defined()) {
            return "material " + group.material();
        }
        return group.node().isBlank() ? UNNAMED : group.node().strip();
    }

    private Triangles place(Triangles local, AIMesh mesh, Matrix4fc world) {
        Optional<IntFunction<Matrix4fc>> skin = nodes.skin(mesh, world);
        boolean smoothed = local.normals().length == 0;
        Triangles shaded = smoothed ? Smoothing.withNormals(local, format.creaseDegrees()) : local;
        if (skin.isEmpty()) {
            return Welding.weld(shaded).transformed(vertex -> world);
        }
        // Weights go by Assimp's vertices, which smoothing has turned into corners and welding would renumber.
        return Welding.weld(
                shaded.transformed(vertex -> skin.get().apply(smoothed ? local.indices()[vertex] : vertex)));
    }

    private AIMesh mesh(Placement placement) {
        return AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(placement.mesh()));
    }
}
