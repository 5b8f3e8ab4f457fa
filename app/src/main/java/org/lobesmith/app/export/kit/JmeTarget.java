package org.lobesmith.app.export.kit;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.export.atlas.Atlas;
import org.lobesmith.app.export.atlas.AtlasFiles;
import org.lobesmith.app.export.atlas.Literals;
import org.lobesmith.app.export.atlas.SlotConstants;
import org.lobesmith.app.export.atlas.Template;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Surface;

/** The atlas as jMonkeyEngine assets, in a small Maven project with a loader and a sample. */
public final class JmeTarget implements ExportTarget {
    private static final String ASSETS = "src/main/resources/Lobesmith/";
    private static final String SOURCES = "src/main/java/lobesmith/";

    @Override
    public String key() {
        return "jme";
    }

    @Override
    public String label() {
        return "jMonkeyEngine";
    }

    @Override
    public String description() {
        return "The atlas, a material definition for jMonkeyEngine's own lights, a loader and a sample.";
    }

    @Override
    public Map<String, byte[]> files(Atlas atlas) {
        Map<String, byte[]> files = new HashMap<>();
        AtlasFiles.of(atlas).forEach((name, bytes) -> files.put(ASSETS + name, bytes));
        for (String name : List.of("README.md", "pom.xml")) {
            files.put(name, Template.read("jme/" + name).bytes());
        }
        for (String name :
                List.of("Lobesmith.j3md", "Lobesmith.frag", "Lobesmith.glsllib", "SelfCheck.vert", "SelfCheck.frag")) {
            files.put(ASSETS + name, Template.read("jme/" + name).bytes());
        }
        for (String name : List.of("LobesmithAtlas.java", "LobesmithSample.java")) {
            files.put(SOURCES + name, Template.read("jme/" + name + ".txt").bytes());
        }
        files.put(SOURCES + "LobesmithSlots.java", slots(atlas));
        return files;
    }

    /** The engine's core reads no JSON, so what the loader needs of the manifest is written as Java. */
    private static byte[] slots(Atlas atlas) {
        return Template.read("jme/LobesmithSlots.java.txt")
                .with("constants", SlotConstants.lines(atlas.materials(), "    public static final int SLOT_%s = %d;"))
                .with(
                        "entries",
                        atlas.materials().stream().map(JmeTarget::entry).collect(joining("\n")))
                .with(
                        "ranges",
                        atlas.floatTables().stream()
                                .map(table -> table.range() + "f")
                                .collect(joining(", ")))
                .bytes();
    }

    private static String entry(NamedMaterial material) {
        Surface surface = material.surface();
        boolean transparent = surface.kind() == Kind.TRANSPARENT;
        return String.format(
                Locale.ROOT,
                "        new Entry(%d, \"%s\", new ColorRGBA(%sf, %sf, %sf, %sf), %b, %d, %sf),",
                material.slot(),
                material.name().chars().mapToObj(JmeTarget::escaped).collect(joining()),
                Literals.code(surface.albedo().r()),
                Literals.code(surface.albedo().g()),
                Literals.code(surface.albedo().b()),
                Literals.code(transparent ? surface.opacity() : 1),
                transparent,
                surface.orientation().code(),
                Literals.code(surface.angleDegrees()));
    }

    /** Java expands Unicode escapes before it finds strings, so what could end one is written in octal. */
    private static String escaped(int character) {
        if (character < ' ' || character == '"' || character == '\\') {
            return String.format(Locale.ROOT, "\\%03o", character);
        }
        return character > '~' ? String.format(Locale.ROOT, "\\u%04x", character) : Character.toString(character);
    }
}
