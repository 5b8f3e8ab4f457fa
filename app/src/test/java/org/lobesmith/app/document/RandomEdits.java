package org.lobesmith.app.document;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.app.document.table.KindStart;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.MaterialField;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.PackPlan;
import org.lobesmith.app.document.table.Roughnesses;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.paint.Brush;
import org.lobesmith.app.paint.Easel;
import org.lobesmith.app.paint.Gesture;
import org.lobesmith.app.paint.Profiles;
import org.lobesmith.app.paint.Projection;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Hair;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.samples.Sample;

/** Every type of edit that the editor makes, with seeded arguments. */
final class RandomEdits {
    private final Random random;
    private final Project foreign = Opened.sample(Sample.STARTER_LIBRARY).project();
    private final Map<String, UnaryOperator<Project>> byLabel = new LinkedHashMap<>();

    RandomEdits(Random random) {
        this.random = random;
        addTableEdits();
        addLobeEdits();
        addSceneEdits();
    }

    Map<String, UnaryOperator<Project>> byLabel() {
        return byLabel;
    }

    private void addTableEdits() {
        byLabel.put(
                "Add",
                p -> Materials.take(
                        p, Materials.extract(foreign, some(foreign)), random.nextBoolean() ? slot() : null));
        byLabel.put("Duplicate", p -> Materials.duplicate(p, some(p)));
        byLabel.put("Delete", p -> p.materials().size() < 8 ? p : Materials.delete(p, some(p)));
        byLabel.put("Rename", p -> Materials.rename(p, some(p).get(0), "名 " + random.nextInt(999)));
        byLabel.put("Lock", p -> Materials.lock(p, some(p), random.nextInt(3) == 0));
        byLabel.put("Move", p -> Slots.move(p, some(p), slot()));
        byLabel.put("Shelve", p -> Slots.shelve(p, some(p)));
        byLabel.put("Place", p -> Slots.place(p, some(p)));
        byLabel.put(
                "Pack",
                p -> PackPlan.of(p, random.nextBoolean(), random.nextBoolean()).result());
        byLabel.put(
                "Paste", p -> Materials.paste(p, some(p), pick(MaterialField.values()), Materials.extract(p, some(p))));
        byLabel.put(
                "Roughness table", p -> Roughnesses.set(p, p.roughness().with(random.nextInt(64), 0.1f + unit() / 2)));
        surface("Kind", s -> KindStart.become(s, pick(Kind.values()), RoughnessTable.DEFAULT));
        surface("Albedo", s -> s.withAlbedo(colour()));
        surface("Tint", s -> s.withTint(new Tint(colour(), unit())));
        surface("Roughness ID", s -> s.withRoughnessId(random.nextInt(64)));
        surface(
                "Orientation",
                s -> s.withOrientation(pick(Orientation.values())).withAngleDegrees(90 * unit()));
        surface("Opacity", s -> s.withOpacity(unit()));
        surface("Skin", s -> s.withSkin(new Skin(colour(), 1 + unit())));
        surface("Hair", s -> s.withHair(new Hair(unit() / 10, unit(), 1 + unit())));
    }

    private void addLobeEdits() {
        byLabel.put("New lobe", p -> Lobes.add(p, Lobe.of("Lobe", pick(LobePreset.values()))));
        byLabel.put("Rename lobe", p -> Lobes.rename(p, pick(p.lobes()).name(), "L" + random.nextInt(999)));
        byLabel.put("Delete lobes", p -> Lobes.delete(p, Lobes.unused(p)));
        byLabel.put("Make unique", p -> Lobes.makeUnique(p, some(p).get(0)));
        lobe("Preset", l -> l.withBase(new LobeBase.Preset(LobePreset.TOON, Map.of("size", 0.2f + unit() / 2))));
        lobe("Profile", l -> l.withBase(Profiles.add(Profiles.tracing(l.painting()), unit(), unit())));
        lobe("Turn and scale", l -> l.withRotationDegrees(360 * unit()).withScale(0.5f + unit()));
        lobe("Flatten", Lobe::flattened);
        lobe("Stroke", this::stroke);
    }

    private void addSceneEdits() {
        scene(
                "Add object",
                s -> s.withObjects(
                        plus(s.objects(), SceneObject.of(new MeshSource.BuiltIn(pick(BuiltInMesh.values())), slot()))));
        scene("Remove object", s -> s.withObjects(minusOne(s.objects())));
        scene(
                "Move object",
                s -> s.withObjects(
                        changeOne(s.objects(), o -> o.withTransform(new Transform(point(), point(), Vec3.ONE)))));
        scene(
                "Assign slot",
                s -> s.withObjects(changeOne(
                        s.objects(), o -> o.withPart("part", o.part("part").withSlot(slot())))));
        scene(
                "Assign map",
                s -> s.withObjects(changeOne(
                        s.objects(),
                        o -> o.withPart(
                                "part",
                                o.part("part")
                                        .withAlbedoMap(Path.of(slot() + ".png").toAbsolutePath())))));
        scene(
                "Add light",
                s -> s.withLights(plus(
                        s.lights(),
                        DirectionalLight.of(point(), colour(), unit()).withShadows(false))));
        scene("Remove light", s -> s.withLights(minusOne(s.lights())));
        scene("Add emitter", s -> s.withEmitters(plus(s.emitters(), Emitter.STILL.withSeed(slot()))));
        scene("Remove emitter", s -> s.withEmitters(minusOne(s.emitters())));
        scene("Environment", s -> s.withEnvironment(s.environment().withSource(new EnvironmentSetup.Color(colour()))));
        scene(
                "Look",
                s -> s.withLook(s.look().withExposure(unit()).switched(pick(Effect.values()), random.nextBoolean())));
        scene(
                "Bookmark",
                s -> s.withBookmarks(
                        plus(s.bookmarks(), new SceneSetup.Bookmark("View", new Camera(point(), Vec3.ZERO, 30)))));
        byLabel.put(
                "Export setup",
                p -> p.withExport(
                        new ExportSetup("atlas", Path.of("out" + slot()).toAbsolutePath())));
    }

    private Lobe stroke(Lobe lobe) {
        Brush brush = Brush.DEFAULT.withSize(2 + 30 * unit()).withColour(colour());
        Gesture gesture = pick(Tool.values()).begin(new Easel(lobe, brush, Projection.CANVAS), discPoint(), false);
        gesture.dragTo(discPoint(), false);
        gesture.release();
        return gesture.result().lobe();
    }

    private void surface(String label, UnaryOperator<Surface> change) {
        byLabel.put(label, p -> Materials.edit(p, some(p), m -> m.withSurface(change.apply(m.surface()))));
    }

    private void lobe(String label, UnaryOperator<Lobe> change) {
        byLabel.put(label, p -> p.put(change.apply(pick(p.lobes()))));
    }

    private void scene(String label, UnaryOperator<SceneSetup> change) {
        byLabel.put(label, p -> p.withScene(change.apply(p.scene())));
    }

    private List<String> some(Project project) {
        return Stream.generate(() -> pick(project.materials()).name())
                .limit(1 + random.nextInt(3))
                .distinct()
                .toList();
    }

    private static <T> List<T> plus(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }

    private <T> List<T> minusOne(List<T> items) {
        int gone = random.nextInt(items.size() + 1);
        return IntStream.range(0, items.size())
                .filter(at -> at != gone)
                .mapToObj(items::get)
                .toList();
    }

    private <T> List<T> changeOne(List<T> items, UnaryOperator<T> change) {
        int chosen = random.nextInt(items.size() + 1);
        return IntStream.range(0, items.size())
                .mapToObj(at -> at == chosen ? change.apply(items.get(at)) : items.get(at))
                .toList();
    }

    private <T> T pick(T[] items) {
        return pick(List.of(items));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private int slot() {
        return random.nextInt(random.nextBoolean() ? 24 : 256);
    }

    private float unit() {
        return random.nextFloat();
    }

    private Rgb colour() {
        return new Rgb(unit(), unit(), unit());
    }

    private Vec3 point() {
        return new Vec3(unit(), unit(), 1 + unit());
    }

    private DiscPoint discPoint() {
        return new DiscPoint(unit() - 0.5f, unit() - 0.5f);
    }
}
