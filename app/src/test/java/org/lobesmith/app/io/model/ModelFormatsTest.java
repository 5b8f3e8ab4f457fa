package org.lobesmith.app.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lobesmith.app.io.model.Meshes.mesh;
import static org.lobesmith.app.io.model.Meshes.part;
import static org.lobesmith.app.io.model.Meshes.read;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Vec3;

class ModelFormatsTest {
    private static final String STL = """
            solid roof
            facet normal 0 0 0 outer loop vertex 0 0 0 vertex 0 1 0 vertex -1 0 -0.1 endloop endfacet
            facet normal 0 0 0 outer loop vertex 0 0 0 vertex 1 0 -0.1 vertex 0 1 0 endloop endfacet
            facet normal 0 0 0 outer loop vertex 0 0 0 vertex -1 0 -0.1 vertex 1 0 -0.1 endloop endfacet
            endsolid roof
            """;

    private static final String PLY = """
            ply
            format ascii 1.0
            element vertex 3
            property float x
            property float y
            property float z
            property uchar red
            property uchar green
            property uchar blue
            element face 2
            property list uchar int vertex_indices
            end_header
            0 0 0 128 0 255
            1 0 0 0 0 0
            0 1 0 0 0 0
            3 0 1 2
            3 0 2 1
            """;

    private static final String FBX = """
            ; FBX 7.4.0 project file
            FBXHeaderExtension: {
              FBXHeaderVersion: 1003
              FBXVersion: 7400
            }
            GlobalSettings: {
              Version: 1000
              Properties70: {
                P: "UpAxis", "int", "Integer", "",2
                P: "UpAxisSign", "int", "Integer", "",1
                P: "FrontAxis", "int", "Integer", "",1
                P: "FrontAxisSign", "int", "Integer", "",-1
                P: "CoordAxis", "int", "Integer", "",0
                P: "CoordAxisSign", "int", "Integer", "",1
                P: "UnitScaleFactor", "double", "Number", "",UNIT
              }
            }
            Objects: {
              Geometry: 1, "Geometry::", "Mesh" {
                Vertices: *9 {
                  a: 0,0,0,100,0,0,0,-50,200
                }
                PolygonVertexIndex: *3 {
                  a: 0,1,-3
                }
              }
              Model: 2, "Model::Sail", "Mesh" {
                Version: 232
              }
            }
            Connections: {
              C: "OO",2,0
              C: "OO",1,2
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aConcaveFaceWithNoNormalsOrUvsKeepsItsArea() throws IOException {
        ModelFile model = read(write(
                "L.OBJ", "\ufeffv 2 1 0\r\nv 1 1 0\r\nv 1 2 0\r\nv 0 2 0\r\nv 0 0 0\r\nv 2 0 0\r\nf 1 2 3 4 5 6"));

        Mesh mesh = mesh(model, "default");
        assertThat(IntStream.range(0, mesh.triangleCount())
                        .mapToDouble(at -> Math.abs(Meshes.area(mesh, at).z))
                        .sum())
                .isEqualTo(3);
        assertThat(mesh.vertexCount()).isEqualTo(6);
        assertThat(mesh.normals()).startsWith(0, 0, 1);
        assertThat(mesh.uvs()).isNull();
    }

    @Test
    void texturesAreFoundWhereverTheirAuthorsMachineHadThem() throws IOException {
        Path spaced = Pictures.png(folder.resolve("my maps/Old Wood.PNG"), 0x804020ff);
        Pictures.png(folder.resolve("textures/holes.png"), 0x000000ff, 0xffffffff);
        Pictures.png(folder.resolve("bumps.png"), 0x8080ffff);
        write("crate lid.mtl", """
                newmtl wood
                Kd 0 0 0
                Ns 30
                map_Kd .\\My Maps\\old wood.png
                map_Bump -bm 1 bumps.png
                newmtl net
                map_d C:\\Users\\artist\\holes.png
                map_Kd gone.png
                newmtl pane
                d 0.25
                """);

        ModelFile model = read(write("crate.obj", """
                mtllib crate lid.mtl
                v 0 0 0
                v 1 0 0
                v 0 1 0
                vt 0 0.25
                usemtl wood
                f 1/1 2/1 3/1
                usemtl net
                f 1/1 2/1 3/1
                usemtl pane
                f 1/1 2/1 3/1
                """));

        assertThat(part(model, "wood").maps().albedo().channel(0, 0, 0)).isEqualTo(0x80);
        assertThat(part(model, "wood").maps().normal()).isNotNull();
        assertThat(part(model, "wood").material().albedo().r()).isEqualTo(1);
        assertThat(part(model, "wood").material().roughness()).isEqualTo(0.5f);
        assertThat(mesh(model, "wood").uvs()).startsWith(0, 0.75f);
        assertThat(part(model, "net").maps().albedo().rgba()).containsExactly(-1, -1, -1, 0, -1, -1, -1, -1);
        assertThat(part(model, "net").maps().alphaCutoff()).isEqualTo(0.5f);
        assertThat(part(model, "pane").material().kind()).isEqualTo(Kind.TRANSPARENT);
        assertThat(model.notices()).singleElement().asString().contains("crate.obj", "gone.png", "missing");
        assertThat(model.companions())
                .anyMatch(path -> path.toString().equalsIgnoreCase(spaced.toString()))
                .hasSize(4);
    }

    @Test
    void aZUpFbxComesOutYUpInMetres() throws IOException {
        Vec3 centimetres =
                read(write("cm.fbx", FBX.replace("UNIT", "1"))).bounds().max();
        Vec3 inches =
                read(write("in.fbx", FBX.replace("UNIT", "2.54"))).bounds().max();

        assertThat(centimetres.minus(new Vec3(1, 2, 0.5f)).length()).isLessThan(1e-5f);
        assertThat(inches.minus(centimetres.times(2.54f)).length()).isLessThan(1e-5f);
    }

    @Test
    void fbxSixIsRefusedByName() throws IOException {
        Path file = write("old.fbx", FBX.replace("UNIT", "1").replace("7400", "6100"));

        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("old.fbx", "FBX 6", "export the model as");
    }

    @Test
    void stlIsSmoothAcrossGentleFoldsAndHardAtCreases() throws IOException {
        Mesh mesh = mesh(read(write("roof.stl", STL)), "default");

        assertThat(Meshes.corner(mesh, mesh.normals(), 0).distance(0, 0, 1)).isLessThan(1e-5f);
        assertThat(Meshes.corner(mesh, mesh.normals(), 6).distance(0, -1, 0)).isLessThan(1e-5f);
        assertThat(mesh.vertexCount()).isEqualTo(4 + 3);
    }

    @Test
    void plyColoursAreDecodedFromSrgb() throws IOException {
        ModelFile model = read(write("a.ply", PLY));

        assertThat(Arrays.copyOf(mesh(model, "default").colours(), 4))
                .containsExactly(new float[] {0.216f, 0, 1, 1}, within(1e-3f));
        assertThat(part(model, "default").material().albedo().g()).isEqualTo(1);
    }

    @Test
    void aTruncatedModelOfEachFormatIsRefusedWithItsPlace() throws IOException {
        String gltf = Files.readString(Gltf.withMaterials(folder.resolve("whole.gltf"), "", "{}"));
        ByteBuffer binaryPly = ByteBuffer.allocate(400).order(ByteOrder.LITTLE_ENDIAN);
        binaryPly.put(PLY.substring(0, PLY.indexOf("0 0 0"))
                .replace("ascii", "binary_little_endian")
                .getBytes(StandardCharsets.US_ASCII));
        binaryPly
                .put(new byte[3 * 15])
                .put((byte) 3)
                .putInt(0)
                .putInt(1)
                .putInt(2)
                .put((byte) 3)
                .putInt(0);
        List<Path> files = List.of(
                write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\nf 1/1 2/1 3"),
                write("a.stl", STL.substring(0, STL.lastIndexOf("facet normal"))),
                Files.write(
                        folder.resolve("b.stl"),
                        ByteBuffer.allocate(200).put(80, (byte) 3).array()),
                write("a.ply", PLY.substring(0, PLY.indexOf("3 0 2 1"))),
                Files.write(folder.resolve("b.ply"), Arrays.copyOf(binaryPly.array(), binaryPly.position())),
                write("a.fbx", FBX.substring(0, FBX.indexOf("C: \"OO\",1"))),
                write("a.gltf", gltf.substring(0, gltf.length() / 2)),
                write("a.glb", "glTF\2\0\0\0\0\1\0\0\100\0\0\0JSON{}"));

        files.parallelStream()
                .forEach(file -> assertThatThrownBy(() -> read(file))
                        .as(file.toString())
                        .isInstanceOf(FileException.class)
                        .hasMessageStartingWith(file + ": ")
                        .hasMessageMatching(".*: (byte|line) \\d+.*cut short.*"));
    }

    @Test
    void aFaceThatPointsPastTheVerticesIsRefused() throws IOException {
        Path file = write("a.ply", PLY.replace("3 0 2 1", "3 0 2 99999999"));

        assertThatThrownBy(() -> read(file))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("a.ply", "damaged");
    }

    @Test
    void aReaderThatDiesTakesNothingWithIt() throws IOException {
        Path file = write("a.ply", PLY);

        assertThatThrownBy(() -> ModelFile.read(file, share -> readers().forEach(ProcessHandle::destroyForcibly)))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("a.ply", "crashed");
    }

    @Test
    void cancellingEndsTheReader() throws Exception {
        Path file = write("a.ply", PLY);

        assertThatThrownBy(() -> ModelFile.read(file, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        for (ProcessHandle reader : readers()) {
            assertThat(reader.onExit().get(1, TimeUnit.MINUTES).isAlive()).isFalse();
        }
    }

    private static List<ProcessHandle> readers() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().command().orElse("").contains("java"))
                .toList();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
