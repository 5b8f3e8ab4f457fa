package org.lobesmith.app.export.atlas;

import org.lobesmith.app.io.Keywords;

/** The textures of an atlas, in the order that the self-check numbers them. */
public enum Table {
    MATERIALS("lobesmithMaterials", false),
    TINTS("lobesmithTints", false),
    ROUGHNESS("lobesmithRoughnesses", false),
    LOBES("lobesmithLobes", true),
    MASKING("lobesmithMaskings", true);

    private final String uniform;
    private final boolean bilinear;

    Table(String uniform, boolean bilinear) {
        this.uniform = uniform;
        this.bilinear = bilinear;
    }

    public String png() {
        return Keywords.of(this) + ".png";
    }

    /** Every table but {@link #MATERIALS} has one. */
    public String exr() {
        return Keywords.of(this) + ".exr";
    }

    String uniform() {
        return uniform;
    }

    boolean bilinear() {
        return bilinear;
    }
}
