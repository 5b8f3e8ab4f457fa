package org.lobesmith.app.io.model.assimp;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Limits;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.scene.Wrap;

/** Reads a model in a second JVM, from the same runtime and class path, which a crash or a cancel simply ends. */
public final class AssimpProcess {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);
    private static final long POLL_MILLIS = 100;
    private static final ObjectInputFilter ONLY_REPLIES = ObjectInputFilter.Config.createFilter(
            Reply.class.getPackageName() + ".*;" + Wrap.class.getName() + ";java.lang.*;java.util.*;!*");

    private AssimpProcess() {}

    /** Reports progress at least ten times a second, so that it can be cancelled at any point. */
    public static Reply.Loaded read(Path file, Progress progress) {
        InputFiles.checkSize(file, Limits.MODEL_BYTES);
        Process child;
        try {
            child = new ProcessBuilder(command())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException failure) {
            throw new FileException(file, "the model reader cannot start: " + failure.getMessage()).causedBy(failure);
        }
        try {
            BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
            Thread listener = new Thread(() -> replies.add(converse(child, file, replies)), "model reader");
            listener.setDaemon(true);
            listener.start();
            return await(file, replies, progress);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new CancellationException("loading " + file + " was interrupted");
        } finally {
            child.destroyForcibly();
        }
    }

    private static Reply.Loaded await(Path file, BlockingQueue<Reply> replies, Progress progress)
            throws InterruptedException {
        long start = System.nanoTime();
        double share = 0;
        while (System.nanoTime() - start < TIME_LIMIT.toNanos()) {
            progress.reached(share);
            Reply reply = replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (reply instanceof Reply.Loaded loaded) {
                return loaded;
            } else if (reply instanceof Reply.Refused refused) {
                throw new FileException(file, refused.reason());
            } else if (reply instanceof Reply.Reached reached) {
                share = reached.share();
            }
        }
        throw new FileException(file, "reading it passed the limit of " + TIME_LIMIT.toMinutes() + " minutes");
    }

    /** Passes on the child's progress, and returns its last word. */
    @SuppressWarnings("BanSerializableRead") // our own child writes the stream
    private static Reply converse(Process child, Path file, BlockingQueue<Reply> progress) {
        try {
            DataOutputStream request = new DataOutputStream(child.getOutputStream());
            request.writeUTF(file.toAbsolutePath().toString());
            request.flush();
            ObjectInputStream in = new ObjectInputStream(child.getInputStream());
            in.setObjectInputFilter(ONLY_REPLIES);
            Reply reply = (Reply) in.readObject();
            while (reply instanceof Reply.Reached) {
                progress.add(reply);
                reply = (Reply) in.readObject();
            }
            return reply;
        } catch (IOException | ClassNotFoundException | RuntimeException crash) {
            return new Reply.Refused(
                    "the model reader crashed on it: the file is damaged or cut short; export it again");
        } catch (OutOfMemoryError full) {
            return new Reply.Refused("there is too little memory to load it");
        }
    }

    private static List<String> command() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:MaxRAMPercentage=50",
                // Standard output carries the replies, and a crash is expected: no log, report or core file.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                AssimpMain.class.getName());
    }
}
