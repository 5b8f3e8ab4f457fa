package org.lobesmith.app.document.table;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.document.Project;

/** The edits of the list of lobes, by name. */
public final class Lobes {
    private Lobes() {}

    /** The materials that use a lobe: those in slots, lowest first, then those that wait. */
    public static List<NamedMaterial> users(Project project, String lobe) {
        return Slots.inOrderThenWaiting(project).stream()
                .filter(material -> material.lobe().equals(lobe))
                .toList();
    }

    /** The first locked material that uses a lobe. Changing the lobe would change that shipped slot. */
    public static Optional<NamedMaterial> lockedUser(Project project, String lobe) {
        return users(project, lobe).stream().filter(NamedMaterial::locked).findFirst();
    }

    public static void requireUnlocked(Project project, String lobe) {
        lockedUser(project, lobe).ifPresent(user -> {
            throw new EditRefused(Slots.label(user) + " is locked, and uses the lobe \"" + lobe
                    + "\". Unlock it, or make the lobe unique for another material.");
        });
    }

    /** Changes a lobe, but not its name, if it still exists. A lobe that a locked slot uses refuses. */
    public static Project edit(Project project, String name, UnaryOperator<Lobe> change) {
        requireUnlocked(project, name);
        return project.lobe(name).map(change).map(project::put).orElse(project);
    }

    /** The names of the lobes that no material uses, in a slot or waiting. */
    public static List<String> unused(Project project) {
        Set<String> used = project.materials().stream().map(NamedMaterial::lobe).collect(Collectors.toSet());
        return project.lobes().stream()
                .map(Lobe::name)
                .filter(name -> !used.contains(name))
                .toList();
    }

    /** Renames a lobe for all its users, locked ones included: how they look does not change. */
    public static Project rename(Project project, String name, String typed) {
        String newName = Materials.checkedName(typed);
        if (!newName.equals(name) && project.lobe(newName).isPresent()) {
            throw new EditRefused("Another lobe is already called \"" + newName + "\".");
        }
        return project.withLobes(project.lobes().stream()
                        .map(lobe -> lobe.name().equals(name) ? lobe.withName(newName) : lobe)
                        .toList())
                .withMaterials(project.materials().stream()
                        .map(material -> material.lobe().equals(name) ? material.withLobe(newName) : material)
                        .toList());
    }

    /** Adds a lobe at the end of the list, numbering its name if that is taken. */
    public static Project add(Project project, Lobe lobe) {
        return project.put(freshlyNamed(project, lobe, lobe.name()));
    }

    /** Removes lobes that no material uses. */
    public static Project delete(Project project, Collection<String> names) {
        for (String name : names) {
            List<NamedMaterial> users = users(project, name);
            if (!users.isEmpty()) {
                throw new EditRefused("The lobe \"" + name + "\" is used by " + Slots.label(users.get(0))
                        + (users.size() > 1 ? " and " + (users.size() - 1) + " more." : "."));
            }
        }
        return project.withLobes(project.lobes().stream()
                .filter(lobe -> !names.contains(lobe.name()))
                .toList());
    }

    /** Gives a material its own copy of a shared lobe, named after it, so that painting changes no other slot. */
    public static Project makeUnique(Project project, String materialName) {
        NamedMaterial material = Materials.named(project, materialName);
        if (users(project, material.lobe()).size() == 1) {
            return project;
        }
        Lobe copy = freshlyNamed(project, named(project, material.lobe()), materialName);
        return Materials.edit(project.put(copy), List.of(materialName), user -> user.withLobe(copy.name()));
    }

    /** The project's own lobe that equals a foreign one, its namesake first; failing that, the foreign one, renamed. */
    public static Lobe counterpart(Project project, Lobe foreign) {
        return project.lobe(foreign.name())
                .filter(foreign::equals)
                .or(() -> project.lobes().stream()
                        .filter(own -> own.equals(foreign.withName(own.name())))
                        .findFirst())
                .orElseGet(() -> freshlyNamed(project, foreign, foreign.name()));
    }

    static Lobe named(Project project, String name) {
        return project.lobe(name).orElseThrow(() -> new EditRefused("No lobe is called \"" + name + "\"."));
    }

    private static Lobe freshlyNamed(Project project, Lobe lobe, String wanted) {
        return lobe.withName(Names.unused(wanted, name -> project.lobe(name).isPresent()));
    }
}
