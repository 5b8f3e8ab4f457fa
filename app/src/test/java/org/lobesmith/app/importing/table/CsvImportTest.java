package org.lobesmith.app.importing.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.io.FileException;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

class CsvImportTest {
    private static final NamedMaterial GOLD =
            new NamedMaterial("Gold", 7, false, "Plain", Surface.DEFAULT.withOrientation(Orientation.UV));
    private static final NamedMaterial SHIPPED = new NamedMaterial("Shipped", 9, true, "Plain", Surface.DEFAULT);
    private static final Project PROJECT = Project.EMPTY
            .put(Lobe.of("Plain", LobePreset.GGX))
            .put(GOLD)
            .put(new NamedMaterial("Iron", 8, false, "Plain", Surface.DEFAULT))
            .put(SHIPPED)
            .withScene(
                    SceneSetup.EMPTY.withObjects(List.of(SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.CUBE), 7))));

    @TempDir
    Path folder;

    @Test
    void exportsTheStatedColumnsAndKeepsNamesAsText() throws IOException {
        String text = Files.readString(export(Tables.MIXED));
        assertThat(text)
                .startsWith(
                        "\uFEFFslot,name,kind,lobe,roughness_id,tint_r,tint_g,tint_b,tint_a,albedo_r,albedo_g,albedo_b\n")
                .contains("\n0,Letter,standard,Letter,30,0,0,0,1,1,0.77,0.34\n")
                .contains("\n4,'=SUM(A1:A9),", "\n9,'007,", "\n5,''quoted,");
        assertThat(TableImport.of(export(Tables.MIXED), Tables.MIXED).result()).isEqualTo(Tables.MIXED);
    }

    @Test
    void anyNamesAndNumbersComeBackExactly() {
        Random random = new Random(1);
        String letters = "aZé金 ,;\t\"'=+-@#|\n\r\\.%";
        Project project = Tables.random(256, 1, 200, 2);
        project = project.withMaterials(project.materials().stream()
                .map(material -> material.withName(random.ints(random.nextInt(6), 0, letters.length())
                                .collect(
                                        StringBuilder::new,
                                        (name, at) -> name.append(letters.charAt(at)),
                                        StringBuilder::append)
                        + material.slot().toString()))
                .toList());
        assertThat(TableImport.of(export(project), project.withMaterials(List.of()))
                        .result()
                        .materials())
                .containsExactlyElementsOf(project.materials());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "slot,name,kind,tint_r,tint_a\n7,Gold,skin,0.25,1\n",
                "\uFEFFslot,name,kind,tint_r,tint_a\r\n7,Gold,skin,0.25,1",
                "slot,name,kind,tint_r,tint_a\r7,Gold,skin,0.25,1\r",
                "slot;name;kind;tint_r;tint_a\n7;Gold;skin;0,25;1,000\n",
                "sep=;\nslot;name;kind;tint_r;tint_a\n7,0;Gold;skin;2,5E-01;1\n",
                "slot\tname\tkind\ttint_r\ttint_a\n7\tGold\tskin\t25%\t100 %\n",
                "\"slot\",\"name\",\"kind\",\"tint_r\",\"tint_a\"\n\"7\",\"Gold\",\"skin\",\"0,25\",\"1\"\n",
                "Tint A,KIND,tintR,Name,SLOT\n1,Skin,.25,Gold,007\n",
                "\"Slot table, level 3\",,,,\n,,,,\n\nslot,name,kind,tint_r,tint_a\n,,,,\n7,Gold,skin,0.25,1\n\n,,,,\n",
                "Name,Level 3\n,slot,name,kind,tint_r,tint_a,\n,7,Gold,skin,0.25,1,\n",
                "slot , name , kind , tint_r , tint_a\n 7 , \"Gold\" , skin , 0.25\u00A0, 1\n",
                "slot,name,kind,tint_r,tint_a\n７,Gold,skin,０．２５,１\n",
                "name,kind,tint_r,tint_a\nGold,skin,0.25,1\n",
                "slot,kind,tint_r,tint_a\n7,skin,0.25,1\n"
            })
    void readsTheTableAsSpreadsheetsSaveIt(String text) throws IOException {
        Surface edited = GOLD.surface().withKind(Kind.SKIN).withTint(new Tint(new Rgb(0.25f, 0.04f, 0.04f), 1));
        TableImport read = read(text);
        assertThat(read.result()).isEqualTo(PROJECT.put(GOLD.withSurface(edited)));
        assertThat(read.changes().stream().map(Change::line))
                .containsExactly(
                        "change \"Gold\" (slot 7): kind standard -> skin; tint (0.04, 0.04, 0.04, 0) -> (0.25, 0.04, 0.04, 1)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    slot,name/1,A/256,B           | row 3: slot must be a whole number from 0 to 255, but is "256"
                    title//slot,name//1.5,A       | row 5: slot must be a whole number
                    slot,roughness_id/1,64        | row 2: roughness_id must be a whole number from 0 to 63
                    slot,tint_r/1,                | row 2: tint_r must be a number from 0 to 1, but is empty
                    slot,albedo_r/1,128           | row 2: albedo_r must be a number from 0 to 1, but is "128"
                    slot,tint_r/1,NaN             | but is "NaN"
                    slot,tint_r,tint_g/1,0,5,0,5  | row 2: it has more cells than the header's 3
                    slot,name,tint_r/1,A          | row 2: it has 2 of the header's 3 cells
                    slot,kind/1,metal             | row 2: kind must be one of standard, skin, hair, transparent
                    slot,name/1,A/1,B             | row 3: slot 1 is in row 2 too
                    slot,name/1,A/2,A             | row 3: the name "A" is in row 2 too
                    slot,name,Name/1,A,B          | row 1: two columns are headed name
                    slot,name/1,A/2,"B/3,C        | row 3: a quote is not closed
                    slot,name                     | a header but no rows
                    7,Gold,standard               | no header row was found
                    """)
    void namesTheRowAndTheCause(String rows, String message) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n')))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesAnotherEncodingByName() throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "slot,name\n1,Crème\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> TableImport.of(file, PROJECT)).hasMessageContaining("not UTF-8");
    }

    @Test
    void swappedSlotsTakeTheSceneWithThem() throws IOException {
        Project result = read("slot,name\n8,Gold\n7,Iron\n").result();
        assertThat(result.materialIn(8)).contains(GOLD.withSlot(8));
        assertThat(result.materialIn(7).orElseThrow().name()).isEqualTo("Iron");
        assertThat(result.scene().objects().get(0).slot()).isEqualTo(8);
    }

    @Test
    void aNewNameRenamesAndADisplacedMaterialWaits() throws IOException {
        assertThat(read("slot,name\n7,Brass\n").result().materials()).hasSize(3).contains(GOLD.withName("Brass"));
        assertThat(read("slot,name\n7,Iron\n").result().materials()).hasSize(3).contains(GOLD.withSlot(null));
    }

    @Test
    void aLockedSlotIsNeitherOverwrittenNorMoved() throws IOException {
        TableImport read = read("slot,name\n9,Gold\n1,Shipped\n7,New\n");
        assertThat(read.changes(Change.Action.SKIP)).hasSize(2);
        assertThat(read.result().materials()).contains(SHIPPED, GOLD.withSlot(null));
    }

    @Test
    void saysWhatItHadToAssume() throws IOException {
        TableImport read = read("slot,lobe,comment\n1,clear coat,x\n2,PLAIN,\n3,Swirl,\n");
        assertThat(read.result().lobes())
                .containsExactly(
                        Lobe.of("Plain", LobePreset.GGX),
                        Lobe.of("clear coat", LobePreset.CLEAR_COAT),
                        Lobe.of("Swirl", LobePreset.GGX));
        assertThat(read.notes()).hasSize(2);
        assertThat(String.join(" ", read.notes())).contains("\"comment\"", "Row 4", "\"Swirl\"");
    }

    private TableImport read(String text) throws IOException {
        return TableImport.of(Files.writeString(folder.resolve("table.csv"), text), PROJECT);
    }

    private Path export(Project project) {
        return Tables.export(project, "csv", folder).resolve("materials.csv");
    }
}
