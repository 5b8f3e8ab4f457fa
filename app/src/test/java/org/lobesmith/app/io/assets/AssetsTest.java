package org.lobesmith.app.io.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lobesmith.renderer.frame.Progress.IGNORED;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.image.IdMaps;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.app.io.model.Gltf;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Vec3;

class AssetsTest {
    private static final SceneObject CUBE = SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.CUBE), 4);

    @TempDir
    Path folder;

    private final Assets assets = new Assets();

    @Test
    void instancesKnowTheirObjectPartSlotAndRealSize() {
        SceneObject model = file(Gltf.withMaterials(folder.resolve("a.gltf"), "", "{'name': 'a'}", "{'name': 'b'}"))
                .withPart("b", PartSetup.NONE.withSlot(255))
                .withPart("bb", PartSetup.NONE.withSlot(1))
                .withSizeMetres(0.25f);
        SceneSetup setup = scene(CUBE.withVisible(false), model);
        assertThat(assets.loadIfCached(setup)).isEmpty();

        LoadedScene loaded = assets.load(setup, IGNORED);

        assertThat(loaded.scene().instances()).extracting(Instance::slot).containsExactly(9, 255);
        assertThat(loaded.origin(1)).isEqualTo(new LoadedScene.Origin(1, "b"));
        assertThat(loaded.partNames(0)).containsExactly("cube");
        assertThat(loaded.scene().bounds().size()).isEqualTo(new Vec3(0.25f, 0.25f, 0));
        assertThat(loaded.notices()).singleElement().asString().contains("no part \"bb\"");
        assertThat(assets.loadIfCached(setup).orElseThrow().scene()).isEqualTo(loaded.scene());
    }

    @Test
    void aStarStandsForThePartsWithoutSettingsOfTheirOwn() {
        SceneObject starred = CUBE.withPart("*", PartSetup.NONE.withSlot(7));

        LoadedScene loaded = assets.load(scene(starred, starred.withPart("cube", PartSetup.NONE)), IGNORED);

        assertThat(loaded.scene().instances()).extracting(Instance::slot).containsExactly(7, 4);
        assertThat(loaded.notices()).isEmpty();
    }

    @Test
    void missingFilesAreProblemsUntilTheyAppear() {
        Path sky = folder.resolve("sky.exr");
        SceneSetup setup = scene(file(folder.resolve("gone.obj")), CUBE)
                .withEnvironment(EnvironmentSetup.DEFAULT.withSource(new EnvironmentSetup.Image(sky)));

        LoadedScene partial = assets.load(setup, IGNORED);

        assertThat(partial.scene().instances()).hasSize(1);
        assertThat(partial.problems())
                .extracting(LoadedScene.Problem::file)
                .containsExactly(sky, folder.resolve("gone.obj"));
        assertThatThrownBy(partial::requireWhole).hasMessage(sky + ": no such file");
        assertThat(assets.refresh()).isFalse();

        Pictures.greyExr(sky, 2, 1, (x, y) -> 3f);

        assertThat(assets.refresh()).isTrue();
        assertThat(assets.load(setup, IGNORED)
                        .scene()
                        .environment()
                        .panorama()
                        .rgb(0, 0)
                        .r())
                .isEqualTo(3);
    }

    @Test
    void aModelReloadsWhenOneOfItsTexturesChanges() {
        Path texture = Pictures.png(folder.resolve("paint.png"), -1);
        SceneSetup setup = scene(file(Gltf.withMaterials(
                folder.resolve("a.gltf"),
                "'textures': [{'source': 0}], 'images': [{'uri': 'paint.png'}], ",
                "{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}")));
        assertThat(maps(assets.load(setup, IGNORED)).albedo().width()).isEqualTo(1);

        Pictures.png(texture, 1, 2, 3);

        assertThat(assets.refresh()).isTrue();
        assertThat(maps(assets.load(setup, IGNORED)).albedo().width()).isEqualTo(3);
    }

    @Test
    void anIdMapPicksSlotsByNearestColourAndRenumberingKeepsItsImage() {
        Path image = Pictures.png(folder.resolve("id.png"), 0xff0000ff, 0xfd0101ff, 0xff0000ff, 0x0000ffff);
        assertThat(IdMaps.colours(Images.readBytes(image))).containsExactly(0xff0000, 0x0000ff);

        Maps first = maps(assets.load(idMapped(image, 128), IGNORED));
        Maps second = maps(assets.load(idMapped(image, 200), IGNORED));

        assertThat(first.slots().slots()).containsExactly(1, 128);
        assertThat(first.slots().regions().rgba()).containsExactly(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0);
        assertThat(second.slots().regions()).isSameAs(first.slots().regions());
    }

    @Test
    void anAssignedMapWithHolesIsAlphaTestedUnlessThePartSaysOtherwise() {
        PartSetup cards = PartSetup.NONE.withAlbedoMap(Pictures.png(folder.resolve("cards.png"), -1, 0));

        assertThat(maps(assets.load(cubeWith(cards), IGNORED)).alphaCutoff()).isEqualTo(0.5f);
        assertThat(maps(assets.load(cubeWith(cards.withAlphaCutoff(0f)), IGNORED))
                        .alphaCutoff())
                .isZero();
    }

    @Test
    void flippingANormalMapKeepsItsSlopesUnlessGreenIsFlippedToo() {
        Path file = folder.resolve("normal.png");
        AtomicFile.write(
                file,
                ImageEncoder.png(
                        new ByteImage(1, 2, new byte[] {1, 10, 3, 4, 5, 20, 7, 8}), ImageEncoder.Channels.RGBA));
        PartSetup flipped =
                PartSetup.NONE.withNormalMap(file).withAlbedoMap(file).withFlipMaps(true);

        Maps maps = maps(assets.load(cubeWith(flipped), IGNORED));

        assertThat(maps.albedo().rgba()).containsExactly(5, 20, 7, 8, 1, 10, 3, 4);
        assertThat(maps.normal().channel(0, 0, 1)).isEqualTo(255 - 20);
        assertThat(maps(assets.load(cubeWith(flipped.withFlipGreen(true)), IGNORED))
                        .normal()
                        .rgba())
                .isEqualTo(maps.albedo().rgba());
    }

    @Test
    void pastTheBudgetOnlyWhatIsStillShownStays() throws IOException {
        Assets small = new Assets(0);
        LoadedScene shown = small.load(normalMapped("shown.png"), IGNORED);
        WeakReference<ByteImage> dropped = new WeakReference<>(
                maps(small.load(normalMapped("dropped.png"), IGNORED)).normal());
        small.load(normalMapped("newest.png"), IGNORED);
        Files.delete(folder.resolve("shown.png"));

        for (int attempt = 0; attempt < 20 && !dropped.refersTo(null); attempt++) {
            System.gc();
        }

        assertThat(dropped.get()).isNull();
        assertThat(small.load(shown.setup(), IGNORED).scene()).isEqualTo(shown.scene());
    }

    @Test
    void aCancelledLoadIsNotRemembered() {
        SceneSetup setup = normalMapped("a.png");

        assertThatThrownBy(() -> assets.load(setup, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(maps(assets.load(setup, IGNORED)).normal()).isNotNull();
    }

    private SceneSetup normalMapped(String name) {
        return cubeWith(PartSetup.NONE.withNormalMap(Pictures.png(folder.resolve(name), -1)));
    }

    private static SceneSetup idMapped(Path image, int blueSlot) {
        return cubeWith(PartSetup.NONE.withIdMap(new PartSetup.IdMap(
                image, List.of(new PartSetup.IdRegion(0xff0000, 1), new PartSetup.IdRegion(0x0000ff, blueSlot)))));
    }

    private static SceneSetup cubeWith(PartSetup part) {
        return scene(CUBE.withPart("cube", part));
    }

    private static SceneObject file(Path path) {
        return SceneObject.of(new MeshSource.File(path), 9);
    }

    private static SceneSetup scene(SceneObject... objects) {
        return SceneSetup.EMPTY.withObjects(List.of(objects));
    }

    private static Maps maps(LoadedScene loaded) {
        return loaded.scene().instances().get(0).maps();
    }
}
