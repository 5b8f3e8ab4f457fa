package org.lobesmith.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.frame.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Validates a project and its files, and reports slot, lobe and tint usage.")
final class CheckCommand implements Runnable {
    private static final int MOST_LISTED = 12;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", description = "The project to check.")
    private Path file;

    @Override
    public void run() {
        Project project = ProjectFile.read(file);
        LoadedScene scene = new Assets().load(project.scene(), Progress.IGNORED).requireWhole();
        TableUsage usage = TableUsage.of(project);
        usage.overflow().ifPresent(overflow -> {
            throw new FileException(file, "materials", overflow.message());
        });
        LobesmithCommand.warn(spec, scene.notices());
        PrintWriter out = spec.commandLine().getOut();
        out.println(usage.summary());
        for (TableUsage.EmptySlotUse use : usage.emptySlotUses()) {
            out.println(
                    "scene.objects[" + use.index() + "] uses empty slot " + use.slot() + ", which shows as magenta");
        }
        Set<Path> listed = new HashSet<>();
        for (int at = 0; at < project.scene().objects().size(); at++) {
            if (project.scene().objects().get(at).mesh() instanceof MeshSource.File model && listed.add(model.file())) {
                list(out, "Parts of " + model.file().getFileName(), quoted(scene.partNames(at)));
            }
        }
        list(out, "Waiting for a slot", labels(Slots.waiting(project)));
        list(out, "On no object", labels(usage.unusedMaterials()));
        list(out, "Unused lobes", quoted(usage.unusedLobes()));
        usage.duplicates().forEach(group -> list(out, "Alike but for their names", labels(group)));
    }

    private static List<String> quoted(List<String> names) {
        return names.stream().map(name -> "\"" + name + "\"").toList();
    }

    private static List<String> labels(List<NamedMaterial> materials) {
        return materials.stream().map(Slots::label).toList();
    }

    private static void list(PrintWriter out, String heading, List<String> items) {
        if (!items.isEmpty()) {
            out.println(heading + ": " + items.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                    + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : ""));
        }
    }
}
