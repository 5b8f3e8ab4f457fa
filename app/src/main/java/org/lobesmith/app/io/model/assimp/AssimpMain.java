package org.lobesmith.app.io.model.assimp;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.NativeLibraries;
import org.lobesmith.app.io.model.assimp.Preflight.Trait;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** The child process: it takes one path on standard input, and writes {@link Reply}s to standard output. */
public final class AssimpMain {
    /** The share of the work that is done once Assimp has parsed the file. */
    private static final double PARSED = 0.7;

    private final ObjectOutputStream out;
    private double reported;

    private AssimpMain(ObjectOutputStream out) {
        this.out = out;
    }

    public static void main(String[] arguments) throws IOException {
        NativeLibraries.locate();
        OutputStream pipe = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
        System.setOut(System.err);
        Path file = Path.of(new DataInputStream(System.in).readUTF());
        new Thread(AssimpMain::endWithParent, "parent watch").start();
        AssimpMain child = new AssimpMain(new ObjectOutputStream(pipe));
        child.send(child.attempt(file));
        Runtime.getRuntime().halt(0);
    }

    private Reply attempt(Path file) {
        try {
            return read(file);
        } catch (Refusal refusal) {
            return new Reply.Refused(String.valueOf(refusal.getMessage()));
        } catch (OutOfMemoryError full) {
            return new Reply.Refused("there is too little memory to load it");
        } catch (LinkageError missing) {
            return new Reply.Refused("the model reader cannot start: " + missing);
        } catch (IOException | RuntimeException failure) {
            return new Reply.Refused("the model is damaged or unreadable (" + failure + ")");
        }
    }

    private Reply read(Path file) throws IOException {
        Format format = Format.of(file);
        Set<Trait> traits = Preflight.check(format, AssimpFiles.map(file));
        Companions companions = new Companions(InputFiles.folderOf(file));
        AssimpFiles files = new AssimpFiles(file, companions, share -> report(PARSED * share));
        AIPropertyStore options = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
        Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, 0);
        Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        AIScene scene = Assimp.aiImportFileExWithProperties(
                files.modelName(), Assimp.aiProcess_Triangulate, files.io(), options);
        if (scene == null) {
            throw new Refusal(explain(String.valueOf(Assimp.aiGetErrorString()), traits));
        }
        report(PARSED);
        Set<String> notices = new LinkedHashSet<>();
        if (format == Format.OBJ
                && companions.found().isEmpty()
                && !companions.absent().isEmpty()) {
            notices.add("the material file " + companions.absent().get(0) + " is missing");
        }
        if (traits.contains(Trait.INTEGER_WEIGHTS)) {
            notices.add("its skin weights are quantised, so it shows in its bind pose; export them as floats");
        }
        Nodes nodes = new Nodes(scene, format, !traits.contains(Trait.INTEGER_WEIGHTS));
        MaterialReader materials =
                new MaterialReader(scene, format, traits.contains(Trait.FROM_MAYA), companions, notices);
        List<Reply.Part> parts =
                new SceneReader(scene, format, nodes, materials).parts(share -> report(PARSED + (1 - PARSED) * share));
        if (parts.isEmpty()) {
            throw new Refusal(
                    "it holds no triangles: it is cut short, or has only points, lines or curves to mesh first");
        }
        return new Reply.Loaded(parts, companions.found(), companions.absent(), List.copyOf(notices));
    }

    private static String explain(String error, Set<Trait> traits) {
        String detail = error.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        if (traits.contains(Trait.DRACO)) {
            return "this file's Draco compression cannot be read; export the model without it (" + detail + ")";
        } else if (detail.contains("old format version")) {
            return "FBX 6 and older cannot be read; export the model as FBX 2013 or later, or as GLB";
        }
        return "the model is damaged or incomplete: " + detail;
    }

    private void report(double share) {
        if (share > reported + 0.01) {
            reported = share;
            send(new Reply.Reached(share));
        }
    }

    private void send(Reply reply) {
        try {
            out.writeObject(reply);
            out.flush();
        } catch (IOException parentGone) {
            throw new UncheckedIOException(parentGone);
        }
    }

    /** Standard input closes when the parent ends, however it ends. */
    private static void endWithParent() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // That is the same signal.
        }
        Runtime.getRuntime().halt(1);
    }
}
