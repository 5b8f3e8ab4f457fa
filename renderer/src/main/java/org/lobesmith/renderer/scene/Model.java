package org.lobesmith.renderer.scene;

import java.util.List;

/** Named parts in one space. Names are unique within a model. */
public record Model(List<Part> parts) {

    /** A piece that takes one slot. */
    public record Part(String name, Geometry geometry, Maps maps) {}

    public Model {
        parts = List.copyOf(parts);
    }

    public static Model of(String name, Geometry geometry) {
        return new Model(List.of(new Part(name, geometry, Maps.NONE)));
    }

    public Box bounds() {
        return parts.stream()
                .map(part -> part.geometry().bounds())
                .reduce(Box::union)
                .orElse(Box.UNIT);
    }
}
