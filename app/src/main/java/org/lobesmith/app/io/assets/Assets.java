package org.lobesmith.app.io.assets;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.Limits;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.renderer.frame.Progress;

/**
 * A cache of loaded files, for any thread. A file gives the same objects each time, so the renderer uploads them once.
 * It keeps whatever a live {@link LoadedScene} shows, and the most recently used other files within a budget.
 */
public final class Assets {
    private static final long DEFAULT_BUDGET = 192 * Limits.MEGABYTE;

    private final long budgetBytes;
    private final Map<Recipe<?>, WeakReference<Asset<?>>> assets = new HashMap<>();

    /** Keeps assets alive, oldest first. The newest always stays, so that an import is not read twice. */
    private final Set<Asset<?>> recent = new LinkedHashSet<>();

    public Assets() {
        this(DEFAULT_BUDGET);
    }

    Assets(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** Builds a scene, reading the files that are not yet loaded. A bad file becomes one of the result's problems. */
    public LoadedScene load(SceneSetup setup, Progress progress) {
        LoadedScene scene = new SceneAssembly(setup, this).assemble(progress);
        trim();
        return scene;
    }

    /** Builds a scene only if that needs no reading, as after most edits. */
    public Optional<LoadedScene> loadIfCached(SceneSetup setup) {
        SceneAssembly assembly = new SceneAssembly(setup, this);
        return assembly.needsReading() ? Optional.empty() : Optional.of(assembly.assemble(Progress.IGNORED));
    }

    /** Loads one model, or throws the {@code FileException} that says why not. */
    public ModelFile model(Path file, Progress progress) {
        Recipe.Model recipe = new Recipe.Model(file.toAbsolutePath().normalize());
        drop((each, asset) -> each.equals(recipe) && asset.changedOnDisk());
        ModelFile model = asset(recipe).get(progress);
        trim();
        return model;
    }

    /** Forgets each file that has changed, gone or appeared, textures included, and says whether there was one. */
    public boolean refresh() {
        return drop((recipe, asset) -> asset.changedOnDisk());
    }

    /** Makes the next load read a file again. */
    public void forget(Path file) {
        drop((recipe, asset) -> recipe.file().equals(file));
    }

    @SuppressWarnings("unchecked") // each asset is stored under its own recipe
    synchronized <T> Asset<T> asset(Recipe<T> recipe) {
        WeakReference<Asset<?>> reference = assets.get(recipe);
        Asset<?> asset = reference == null ? null : reference.get();
        if (asset == null) {
            asset = new Asset<>(recipe);
            assets.put(recipe, new WeakReference<>(asset));
        }
        recent.remove(asset);
        recent.add(asset);
        return (Asset<T>) asset;
    }

    /** The test may touch the disk, so it runs outside the lock. */
    private boolean drop(BiPredicate<Recipe<?>, Asset<?>> test) {
        boolean dropped = false;
        for (Map.Entry<Recipe<?>, WeakReference<Asset<?>>> entry : snapshot()) {
            Asset<?> asset = entry.getValue().get();
            if (asset != null && test.test(entry.getKey(), asset)) {
                synchronized (this) {
                    assets.remove(entry.getKey(), entry.getValue());
                    recent.remove(asset);
                }
                dropped = true;
            }
        }
        return dropped;
    }

    private synchronized List<Map.Entry<Recipe<?>, WeakReference<Asset<?>>>> snapshot() {
        return List.copyOf(Map.copyOf(assets).entrySet());
    }

    private synchronized void trim() {
        long bytes = recent.stream().mapToLong(Asset::bytes).sum();
        for (Iterator<Asset<?>> oldest = recent.iterator(); bytes > budgetBytes && recent.size() > 1; oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
        assets.values().removeIf(reference -> reference.refersTo(null));
    }
}
