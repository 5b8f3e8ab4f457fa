package org.lobesmith.app.export.kit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lobesmith.app.export.atlas.Atlas;
import org.lobesmith.app.export.atlas.AtlasFiles;
import org.lobesmith.app.export.atlas.SlotConstants;
import org.lobesmith.app.export.atlas.Template;

/** The atlas with an ES module and a sample page. Names reach the page as data, from the manifest. */
public final class ThreeJsTarget implements ExportTarget {
    @Override
    public String key() {
        return "threejs";
    }

    @Override
    public String label() {
        return "three.js";
    }

    @Override
    public String description() {
        return "The atlas, an ES module for three.js's own lights and shadows, and a sample page.";
    }

    @Override
    public Map<String, byte[]> files(Atlas atlas) {
        Map<String, byte[]> files = new HashMap<>(AtlasFiles.of(atlas));
        for (String name : List.of("README.md", "index.html", "package.json")) {
            files.put(name, Template.read("threejs/" + name).bytes());
        }
        String slots = SlotConstants.lines(atlas.materials(), "    %s: %d,");
        files.put(
                "lobesmith.js",
                Template.read("threejs/lobesmith.js").with("slots", slots).bytes());
        return files;
    }
}
