package org.lobesmith.app.io.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Hair;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** Makes seeded projects through the canonical constructors, so that a new field cannot be left out unnoticed. */
final class Projects {
    private static final String[] WORDS = {"Gold", "金属", "émail é", "\"quoted\"", "🎨", "a\\b", "line\nbreak", "İı"};
    private static final String[] FILES = {"a.obj", "sub folder/B.GLB", "../up.png", "sphere"};

    private final Random random;
    private final Path folder;

    Projects(long seed, Path folder) {
        this.random = new Random(seed);
        this.folder = folder;
    }

    Project next() {
        List<Lobe> lobes = new ArrayList<>(some(3, this::lobe));
        lobes.add(lobe(3));
        List<NamedMaterial> materials = some(
                6,
                at -> new NamedMaterial(
                        pick(WORDS) + at,
                        maybe(() -> 255 - 40 * at - random.nextInt(40)),
                        random.nextBoolean(),
                        lobes.get(random.nextInt(lobes.size())).name(),
                        pick(Surface.DEFAULT, surface(), surface())));
        SceneSetup scene = new SceneSetup(
                maybe(this::camera),
                some(3, at -> new SceneSetup.Bookmark(pick(WORDS), camera())),
                pick(EnvironmentSetup.DEFAULT, environment(), environment()),
                some(5, at -> light()),
                some(4, at -> object()),
                some(3, at -> pick(Emitter.STILL, emitter())),
                pick(Look.DEFAULT, look()));
        RoughnessTable roughness = pick(RoughnessTable.DEFAULT, RoughnessTable.DEFAULT.with(random.nextInt(64), 1));
        return new Project(
                lobes, materials, roughness, scene, maybe(() -> new ExportSetup("jme", pick(folder, file()))));
    }

    private Lobe lobe(int number) {
        LobeBase base =
                switch (random.nextInt(6)) {
                    case 0 -> new LobeBase.Image(Painting.of(texels(3)), maybe(this::file));
                    case 1 ->
                        new LobeBase.Profile(List.of(
                                new LobeBase.ProfilePoint(0, positive()), new LobeBase.ProfilePoint(1, unit())));
                    default -> preset();
                };
        Strokes strokes = random.nextInt(6) == 0 ? Strokes.copyOf(texels(4)) : Strokes.NONE;
        return new Lobe(pick(WORDS) + number, base, pick(0f, any()), pick(1f, 1 + unit()), strokes);
    }

    private LobeBase preset() {
        LobePreset preset = pick(LobePreset.values());
        Map<String, Float> values = new HashMap<>();
        for (LobePreset.Parameter parameter : preset.parameters()) {
            if (random.nextBoolean()) {
                values.put(parameter.key(), pick(parameter.min(), parameter.max(), parameter.defaultValue()));
            }
        }
        return new LobeBase.Preset(preset, values);
    }

    private float[] texels(int channels) {
        float[] values = new float[channels * Painting.TEXELS];
        for (int at = random.nextInt(values.length); at < values.length; at++) {
            values[at] = random.nextFloat();
        }
        return values;
    }

    private Surface surface() {
        return new Surface(
                pick(Kind.values()),
                colour(),
                new Tint(colour(), unit()),
                random.nextInt(64),
                pick(Orientation.values()),
                any(),
                unit(),
                pick(Skin.DEFAULT, new Skin(colour(), positive())),
                pick(Hair.DEFAULT, new Hair(-unit(), positive(), positive())));
    }

    private Camera camera() {
        return new Camera(new Vec3(-1e7f, any(), any()), vector(), 5 + 100 * unit());
    }

    private EnvironmentSetup environment() {
        EnvironmentSetup.Source source = pick(
                new EnvironmentSetup.Color(colour()),
                new EnvironmentSetup.Rig(pick(LightRig.values())),
                new EnvironmentSetup.Image(file()));
        return new EnvironmentSetup(source, any(), positive(), pick(Environment.Background.values()), colour());
    }

    private Light light() {
        Vec3 direction = new Vec3(any(), -1, any());
        boolean shadows = random.nextBoolean();
        return pick(
                new DirectionalLight(direction, colour(), positive(), shadows, unit()),
                new PointLight(vector(), positive(), colour(), positive(), shadows, unit()),
                new SpotLight(vector(), direction, positive(), unit(), 45, colour(), positive(), shadows, unit()));
    }

    private SceneObject object() {
        Map<String, PartSetup> parts = new HashMap<>();
        some(3, at -> part()).forEach(part -> parts.put(pick(WORDS), part));
        return new SceneObject(
                pick("", pick(WORDS)),
                pick(new MeshSource.BuiltIn(pick(BuiltInMesh.values())), new MeshSource.File(file())),
                slot(),
                pick(Transform.IDENTITY, new Transform(vector(), vector(), pick(vector(), Vec3.all(any())))),
                maybe(this::positive),
                random.nextBoolean(),
                parts);
    }

    private PartSetup part() {
        List<PartSetup.IdRegion> regions = some(3, at -> new PartSetup.IdRegion(random.nextInt(1 << 24), slot()));
        return new PartSetup(
                maybe(this::slot),
                maybe(this::slot),
                maybe(this::file),
                maybe(this::file),
                maybe(this::file),
                maybe(this::file),
                maybe(() -> new PartSetup.IdMap(file(), regions)),
                maybe(this::unit),
                random.nextBoolean(),
                random.nextBoolean());
    }

    private Emitter emitter() {
        return new Emitter(
                random.nextInt(9999),
                Box.between(vector(), vector()),
                positive(),
                colour(),
                unit(),
                random.nextInt(),
                unit(),
                vector(),
                unit(),
                positive(),
                unit(),
                maybe(this::colour),
                pick(Emitter.Blend.values()),
                pick(Emitter.Sprite.values()));
    }

    private Look look() {
        return new Look(
                unit(),
                Arrays.stream(Effect.values())
                        .filter(effect -> random.nextBoolean())
                        .collect(Collectors.toSet()),
                unit(),
                Look.MIN_PROBES + random.nextInt(999));
    }

    private Path file() {
        return folder.resolve(pick(FILES)).normalize();
    }

    private int slot() {
        return pick(0, 127, 128, 255, random.nextInt(256));
    }

    private Rgb colour() {
        return new Rgb(unit(), unit(), unit());
    }

    private Vec3 vector() {
        return new Vec3(any(), any(), any());
    }

    private float unit() {
        return pick(0f, 1f, 1 / 255f, Float.MIN_VALUE, random.nextFloat(), random.nextFloat());
    }

    private float positive() {
        return (float) Math.pow(10, 12 * random.nextFloat() - 6);
    }

    private float any() {
        return pick(-1, 1) * pick(unit(), positive());
    }

    private <T> List<T> some(int bound, IntFunction<T> maker) {
        return IntStream.range(0, random.nextInt(bound)).mapToObj(maker).toList();
    }

    private <T> T maybe(Supplier<T> maker) {
        return random.nextBoolean() ? maker.get() : null;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
