package org.lobesmith.app.studio.shell;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Finds the failure that matters. */
public final class Causes {
    private Causes() {}

    /** Looks through the wrappers that futures and FXML handlers add. */
    public static Throwable unwrap(Throwable thrown) {
        Throwable cause = thrown.getCause();
        boolean wrapper = thrown instanceof CompletionException
                || thrown instanceof ExecutionException
                || thrown instanceof InvocationTargetException
                || thrown.getClass() == RuntimeException.class;
        return wrapper && cause != null ? unwrap(cause) : thrown;
    }
}
