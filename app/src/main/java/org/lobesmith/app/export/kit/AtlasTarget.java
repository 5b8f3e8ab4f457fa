package org.lobesmith.app.export.kit;

import java.util.Map;
import org.lobesmith.app.export.atlas.Atlas;
import org.lobesmith.app.export.atlas.AtlasFiles;

/** The atlas alone, for any engine. */
public final class AtlasTarget implements ExportTarget {
    @Override
    public String key() {
        return "atlas";
    }

    @Override
    public String label() {
        return "Atlas";
    }

    @Override
    public String description() {
        return "Textures, a manifest, and the shading function in GLSL and HLSL, for any engine.";
    }

    @Override
    public Map<String, byte[]> files(Atlas atlas) {
        return AtlasFiles.of(atlas);
    }
}
