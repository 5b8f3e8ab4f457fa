package org.lobesmith.renderer;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * The one thread that owns a {@link Renderer}. Jobs run in order, and it sleeps between them. It releases the context
 * on every way out, signals included, because NVIDIA's EGL crashes a process that exits with one current.
 */
public final class RenderThread implements AutoCloseable {
    private static final int CLOSE_SECONDS = 10;

    private final ExecutorService executor = Executors.newSingleThreadExecutor(job -> {
        Thread thread = new Thread(job, "render");
        thread.setDaemon(true);
        return thread;
    });
    private final CompletableFuture<Renderer> renderer = CompletableFuture.supplyAsync(Renderer::open, executor);
    private final Thread shutdownHook = new Thread(this::abandon, "render shutdown");

    /** Starts opening the context, and returns at once. */
    public RenderThread() {
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** Queues a job. Without OpenGL its future fails with the {@link RenderException} that says why. */
    public <T> CompletableFuture<T> submit(Function<Renderer, T> job) {
        try {
            return CompletableFuture.supplyAsync(() -> job.apply(renderer.join()), executor);
        } catch (RejectedExecutionException closed) {
            return CompletableFuture.failedFuture(new CancellationException("the renderer is closed"));
        }
    }

    /** Runs a job and waits for it, throwing what it throws. */
    public <T> T call(Function<Renderer, T> job) {
        try {
            return submit(job).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    @Override
    public void close() {
        release();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException exiting) {
            // The hook is already running, and finds nothing left to do.
        }
    }

    /** A process that is told to end cannot wait for a long picture. */
    private void abandon() {
        renderer.thenAccept(Renderer::abandon)
                .exceptionally(neverOpened -> null)
                .join();
        release();
    }

    private synchronized void release() {
        if (executor.isShutdown()) {
            return;
        }
        executor.execute(() -> {
            if (!renderer.isCompletedExceptionally()) {
                renderer.join().close();
            }
        });
        executor.shutdown();
        try {
            executor.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
