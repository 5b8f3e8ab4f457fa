package org.lobesmith.app.studio.shell;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.FileException;
import org.lobesmith.ui.control.Numbers;

/** The user's preferences, read before the window opens and written soon after each change. Losing them loses no work. */
public final class Settings {
    private static final Logger LOG = Logger.getLogger(Settings.class.getName());

    private static final Executor SOON = CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS);

    private final Path file;
    private final Properties values = new Properties();
    private final AtomicBoolean unsaved = new AtomicBoolean();

    public Settings(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (NoSuchFileException firstRun) {
            // Everything takes its default.
        } catch (IOException | IllegalArgumentException e) {
            LOG.log(Level.WARNING, "Could not read " + file, e);
        }
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public boolean isOn(String key) {
        return Boolean.parseBoolean(values.getProperty(key));
    }

    public double number(String key, double fallback) {
        return Numbers.parse(values.getProperty(key, "")).orElse(fallback);
    }

    public void put(String key, Object value) {
        String text = value.toString();
        if (!text.equals(values.setProperty(key, text)) && !unsaved.getAndSet(true)) {
            SOON.execute(this::store);
        }
    }

    /** Writes any change now; call it off the JavaFX thread. */
    public synchronized void store() {
        try {
            if (unsaved.getAndSet(false)) {
                // A copy, so that the JavaFX thread never waits for the disk on the original's lock.
                Properties snapshot = (Properties) values.clone();
                AtomicFile.write(file, out -> snapshot.store(out, "Lobesmith"));
            }
        } catch (FileException e) {
            LOG.log(Level.WARNING, "Could not write " + file, e);
        }
    }
}
