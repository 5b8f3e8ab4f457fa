package org.lobesmith.app.studio.slots;

import java.util.List;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.table.Finish;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Surface;

/** How the panels speak of materials. */
final class Words {
    private Words() {}

    /** Such as "Skin · Beckmann · roughness 23". */
    static String summary(NamedMaterial material) {
        return sort(material) + " · " + material.lobe() + " · roughness "
                + material.surface().roughnessId();
    }

    /** A standard material's finish, or else the kind. */
    static String sort(NamedMaterial material) {
        Surface surface = material.surface();
        return Finish.of(surface.tint())
                .filter(finish -> surface.kind() == Kind.STANDARD)
                .map(Binder::title)
                .orElse(Binder.title(surface.kind()));
    }

    /** One material by name and slot, or several by their number. */
    static String describe(List<NamedMaterial> materials) {
        return materials.size() == 1 ? Slots.label(materials.get(0)) : materials.size() + " materials";
    }
}
