package org.lobesmith.renderer.frame;

/** Hears how far a long job has come. To cancel the job, throw a {@link java.util.concurrent.CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress IGNORED = share -> {};

    /** Receives a share from 0 to 1. */
    void reached(double share);
}
