package org.lobesmith.app.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lobesmith.app.io.model.Gltf.TRIANGLE;
import static org.lobesmith.app.io.model.Meshes.mesh;
import static org.lobesmith.app.io.model.Meshes.part;
import static org.lobesmith.app.io.model.Meshes.read;

import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Wrap;

class GltfTest {
    private static final Offset<Float> CLOSE = within(1e-5f);

    @TempDir
    Path folder;

    @Test
    void nodesAreBakedAndAMirroredOneStillFacesOutward() {
        ModelFile model = read(new Gltf().write(folder.resolve("A.GLTF"), """
                        'nodes': [{'children': [1, 2], 'translation': [0, 5, 0]},
                          {'mesh': 0, 'scale': [2, 2, 2]}, {'mesh': 0, 'scale': [1, 1, -1]}],
                        'materials': [{'name': '漆 é'}], 'meshes': [{'primitives': [{'material': 0,
                        """ + TRIANGLE + "}]}]"));

        Mesh mesh = mesh(model, "漆 é");
        assertThat(mesh.positions()).containsExactly(0, 5, 0, 2, 5, 0, 0, 7, 0, 0, 5, 0, 1, 5, 0, 0, 6, 0);
        assertThat(Meshes.area(mesh, 0).z).isEqualTo(2);
        assertThat(Meshes.area(mesh, 1).z).isEqualTo(-0.5f);
        assertThat(Meshes.corner(mesh, mesh.normals(), 3).z).isEqualTo(-1);
        assertThat(mesh.uvs()).startsWith(0, 0, 1, 0, 0, 1);
        assertThat(model.companions()).containsExactly(folder.resolve("the data.bin"));
    }

    @Test
    void sparseAccessorsAndVertexColoursOfEachKindAreRead() {
        Gltf gltf = new Gltf();
        gltf.accessor("'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1, "
                        + "'indices': {'componentType': 5121, 'bufferView': " + gltf.view(new byte[] {2}) + "}, "
                        + "'values': {'bufferView': " + gltf.view(0f, 9f, 0f) + "}}")
                .floats("VEC3", 3, 0.2f, 0.4f, 0.6f, 1, 1, 1, 1, 1, 1)
                .bytes("VEC4", 3, true, 51, 102, 153, 51, 0, 0, 0, 255, 0, 0, 0, 255);

        ModelFile model = read(gltf.write(folder.resolve("a.gltf"), """
                'nodes': [{'mesh': 0}], 'materials': [{'name': 'floats'}, {'name': 'bytes'}], 'meshes': [{'primitives': [
                  {'material': 0, 'attributes': {'POSITION': 3, 'COLOR_0': 4}},
                  {'material': 1, 'attributes': {'POSITION': 0, 'COLOR_0': 5}}]}]"""));

        assertThat(mesh(model, "floats").bounds().max().y()).isEqualTo(9);
        assertThat(mesh(model, "floats").colours()).startsWith(0.2f, 0.4f, 0.6f, 1);
        assertThat(mesh(model, "bytes").colours()).startsWith(0.2f, 0.4f, 0.6f, 0.2f);
    }

    @Test
    void uvsThatAreAllMirroredAreTurnedOverOnlyIfNoTextureReliesOnThem() {
        Path bare = Gltf.withMaterials(folder.resolve("a/a.gltf"), "", "{'name': 'm'}");
        Path textured = Gltf.withMaterials(
                folder.resolve("b/b.gltf"),
                Gltf.texture(Pictures.png(-1)),
                "{'name': 'm', 'normalTexture': {'index': 0}}");

        assertThat(mesh(read(bare), "m").uvs()).containsExactly(0, 1, 1, 1, 0, 0);
        assertThat(mesh(read(textured), "m").uvs()).containsExactly(0, 0, 1, 0, 0, 1);
    }

    @Test
    void aTextureTransformIsBakedIntoTheUvs() {
        ModelFile model = read(Gltf.withMaterials(
                folder.resolve("a.gltf"),
                Gltf.texture(Pictures.png(-1)) + "'extensionsUsed': ['KHR_texture_transform'], ",
                """
                {'name': 'turned', 'occlusionTexture': {'index': 0}, 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0,
                 'extensions': {'KHR_texture_transform': {'offset': [0.1, 0.2], 'rotation': 0.5, 'scale': [2, 3]}}}}}"""));

        float cos = (float) Math.cos(0.5);
        float sin = (float) Math.sin(0.5);
        assertThat(mesh(model, "turned").uvs())
                .containsExactly(
                        new float[] {0.1f, 0.2f, 0.1f + 2 * cos, 0.2f - 2 * sin, 0.1f + 3 * sin, 0.2f + 3 * cos},
                        CLOSE);
        assertThat(part(model, "turned").maps().occlusion()).isNull();
        assertThat(model.notices()).singleElement().asString().contains("occlusion map", "UVs of its own");
    }

    @Test
    void aSamplersWrappingIsKept() {
        ModelFile model = read(Gltf.withMaterials(
                folder.resolve("a.gltf"),
                Gltf.texture(Pictures.png(-1)).replace("'source': 0", "'source': 0, 'sampler': 0")
                        + "'samplers': [{'wrapS': 33071, 'wrapT': 33648}], ",
                "{'name': 'decal', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}"));

        assertThat(part(model, "decal").maps().wrapU()).isEqualTo(Wrap.CLAMP);
        assertThat(part(model, "decal").maps().wrapV()).isEqualTo(Wrap.MIRROR);
    }

    @Test
    void materialsKeepTheirFactorsMapsAndAlphaModes() {
        ModelFile model = read(Gltf.withMaterials(
                folder.resolve("a.gltf"),
                Gltf.texture(Pictures.png(0x00c8ffff, 0x006400ff)),
                "{'name': 'gold', 'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0.25, 0.1], 'roughnessFactor': 0.3}}",
                "{'name': 'glass', 'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 0.2]}}",
                "{'name': 'leaf', 'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'normalTexture': {'index': 0}}",
                """
                {'name': 'worn', 'occlusionTexture': {'index': 0, 'strength': 0.2},
                 'pbrMetallicRoughness': {'roughnessFactor': 0.5, 'metallicRoughnessTexture': {'index': 0}}}"""));

        assertThat(part(model, "gold").material())
                .isEqualTo(new SourceMaterial("gold", Kind.STANDARD, new Rgb(1, 0.5f, 0.25f), true, 0.3f, 1));
        assertThat(part(model, "glass").material().kind()).isEqualTo(Kind.TRANSPARENT);
        assertThat(part(model, "glass").material().opacity()).isEqualTo(0.2f);
        assertThat(part(model, "leaf").maps().alphaCutoff()).isEqualTo(0.25f);
        assertThat(part(model, "leaf").maps().normal().channel(0, 0, 1)).isEqualTo(200);
        ModelFile.Part worn = part(model, "worn");
        assertThat(worn.metalMask().rgba()).containsExactly(1, 0, 0, 0, 0, 0, 0, 0);
        assertThat(worn.maps().roughness().channel(0, 0, 1)).isEqualTo(100);
        assertThat(worn.maps().occlusion().channel(0, 0, 0)).isEqualTo(204);
        assertThat(worn.material().roughness()).isCloseTo(75 / 255f, CLOSE);
        assertThat(worn.material().metal()).isFalse();
    }

    @Test
    void aSkinnedMeshStandsWhereItsBonesPutIt() {
        Gltf gltf = new Gltf()
                .bytes("VEC4", 3, false, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0)
                .floats("VEC4", 3, 1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0)
                .bytes("VEC4", 3, true, 255, 0, 0, 0, 255, 0, 0, 0, 51, 204, 0, 0);
        float[] twoIdentities = new float[32];
        for (int at = 0; at < twoIdentities.length; at++) {
            twoIdentities[at] = at % 16 % 5 == 0 ? 1 : 0;
        }

        gltf.floats("MAT4", 2, twoIdentities);
        String members = """
                'nodes': [{'children': [1, 2, 3]}, {'mesh': 0, 'skin': 0, 'scale': [100, 100, 100]},
                  {'name': 'hip', 'translation': [0, 0, 2]}, {'name': 'knee', 'translation': [0, 0, 4]}],
                'skins': [{'joints': [2, 3], 'inverseBindMatrices': 6}],
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 3, 'WEIGHTS_0': ?}}]}]""";

        ModelFile posed = read(gltf.write(folder.resolve("a/a.gltf"), members.replace('?', '4')));
        ModelFile quantised = read(gltf.write(folder.resolve("b/b.gltf"), members.replace('?', '5')));

        assertThat(mesh(posed, "default").positions()).containsExactly(new float[] {0, 0, 2, 1, 0, 4, 0, 1, 3}, CLOSE);
        assertThat(quantised.bounds().max().x()).isEqualTo(100);
        assertThat(quantised.notices()).singleElement().asString().contains("bind pose");
    }

    @Test
    void whatAssimpWouldMisreadIsRefusedByName() {
        Path meshopt = Gltf.withMaterials(
                folder.resolve("a/a.gltf"), "'extensionsRequired': ['EXT_meshopt_compression'], ", "{}");
        Path quantised = new Gltf()
                .bytes("VEC2", 3, true, 0, 0, 255, 0, 0, 255)
                .write(
                        folder.resolve("b/b.gltf"),
                        "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 3}}]}]");

        assertThatThrownBy(() -> read(meshopt))
                .hasMessageContainingAll("a.gltf", "meshopt", "export the model without");
        assertThatThrownBy(() -> read(quantised)).hasMessageContainingAll("b.gltf", "quantised", "as floats");
    }
}
