package org.lobesmith.samples;

import java.io.InputStream;
import java.util.Objects;

/** The sample scenes, in the order of the editor's menu. */
public enum Sample {
    SHOWCASE("Showcase", "showcase.lobesmith"),
    MATERIAL_WALL("Material wall", "material-wall.lobesmith"),
    PORTRAIT("Portrait", "portrait.lobesmith"),
    GLASS_AND_SMOKE("Glass and smoke", "glass-and-smoke.lobesmith"),
    STARTER_LIBRARY("Starter library", "starter-library.lobesmith");

    private final String title;
    private final String resource;

    Sample(String title, String resource) {
        this.title = title;
        this.resource = resource;
    }

    public String title() {
        return title;
    }

    /** The text of its project file. */
    public InputStream open() {
        return Objects.requireNonNull(Sample.class.getResourceAsStream(resource), resource);
    }
}
