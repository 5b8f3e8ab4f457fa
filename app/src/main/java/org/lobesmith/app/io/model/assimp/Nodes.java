package org.lobesmith.app.io.model.assimp;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVertexWeight;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Where the node tree puts each mesh and bone, in metres with +Y up. */
final class Nodes {
    /** One appearance of a mesh. */
    record Placement(int mesh, String node, Matrix4fc world) {}

    private record Pending(AINode node, Matrix4f world) {}

    private final List<Placement> placements = new ArrayList<>();

    /** Empty where two nodes have the name. */
    private final Map<String, Optional<Matrix4fc>> worldByName = new HashMap<>();

    private final boolean posed;

    Nodes(AIScene scene, Format format, boolean posed) {
        this.posed = posed;
        AINode root = scene.mRootNode();
        Deque<Pending> pending = new ArrayDeque<>();
        if (root != null) {
            pending.push(new Pending(root, format == Format.FBX ? fbxAxes(scene) : matrix(root.mTransformation())));
        }
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            String name = MaterialKeys.decode(next.node().mName());
            worldByName.merge(name, Optional.of(next.world()), (first, second) -> Optional.empty());
            IntBuffer meshes = next.node().mMeshes();
            while (meshes != null && meshes.hasRemaining()) {
                placements.add(new Placement(meshes.get(), name, next.world()));
            }
            PointerBuffer children = next.node().mChildren();
            for (int at = next.node().mNumChildren() - 1; children != null && at >= 0; at--) {
                AINode child = AINode.create(children.get(at));
                pending.push(new Pending(child, new Matrix4f(next.world()).mul(matrix(child.mTransformation()))));
            }
        }
    }

    List<Placement> placements() {
        return placements;
    }

    /** Each vertex's matrix in a skinned mesh's rest pose. A vertex on no bone follows the mesh's node. */
    Optional<IntFunction<Matrix4fc>> skin(AIMesh mesh, Matrix4fc node) {
        PointerBuffer bones = mesh.mBones();
        if (!posed || bones == null || mesh.mNumBones() == 0) {
            return Optional.empty();
        }
        Matrix4f[] blends = new Matrix4f[mesh.mNumVertices()];
        float[] totals = new float[blends.length];
        while (bones.hasRemaining()) {
            AIBone bone = AIBone.create(bones.get());
            Optional<Matrix4fc> world = worldByName.getOrDefault(MaterialKeys.decode(bone.mName()), Optional.empty());
            if (world.isEmpty()) {
                return Optional.empty();
            }
            Matrix4f pose = new Matrix4f(world.get()).mul(matrix(bone.mOffsetMatrix()));
            for (int at = 0; at < bone.mNumWeights(); at++) {
                AIVertexWeight weight = bone.mWeights().get(at);
                int vertex = weight.mVertexId();
                if (weight.mWeight() > 0) {
                    totals[vertex] += weight.mWeight();
                    blends[vertex] = blends[vertex] == null
                            ? new Matrix4f(pose)
                            : blends[vertex].lerp(pose, weight.mWeight() / totals[vertex]);
                }
            }
        }
        return Optional.of(vertex -> blends[vertex] == null ? node : blends[vertex]);
    }

    /** An FBX file names its own axes, and its unit in centimetres. */
    private static Matrix4f fbxAxes(AIScene scene) {
        Map<String, Number> settings = numbers(scene);
        List<String> rows = List.of("CoordAxis", "UpAxis", "FrontAxis");
        float metres = settings.getOrDefault("UnitScaleFactor", 1).floatValue() / 100;
        Matrix4f axes = new Matrix4f().zero().m33(1);
        for (int row = 0; row < rows.size(); row++) {
            int column = Math.floorMod(settings.getOrDefault(rows.get(row), row).intValue(), 3);
            axes.set(
                    column,
                    row,
                    Math.copySign(
                            metres,
                            settings.getOrDefault(rows.get(row) + "Sign", 1).floatValue()));
        }
        return axes;
    }

    private static Map<String, Number> numbers(AIScene scene) {
        Map<String, Number> numbers = new HashMap<>();
        AIMetaData data = scene.mMetaData();
        for (int at = 0; data != null && at < data.mNumProperties(); at++) {
            String key = data.mKeys().get(at).dataString();
            AIMetaDataEntry entry = data.mValues().get(at);
            switch (entry.mType()) {
                case Assimp.AI_INT32 ->
                    numbers.put(key, entry.mData(Integer.BYTES).getInt());
                case Assimp.AI_FLOAT ->
                    numbers.put(key, entry.mData(Float.BYTES).getFloat());
                case Assimp.AI_DOUBLE ->
                    numbers.put(key, entry.mData(Double.BYTES).getDouble());
                default -> {}
            }
        }
        return numbers;
    }

    private static Matrix4f matrix(AIMatrix4x4 rows) {
        float[] values = new float[16];
        MemoryUtil.memFloatBuffer(rows.address(), values.length).get(values);
        return new Matrix4f().setTransposed(values);
    }
}
