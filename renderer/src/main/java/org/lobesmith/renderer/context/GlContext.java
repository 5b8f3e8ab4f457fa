package org.lobesmith.renderer.context;

import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.RenderException;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.Platform;

/** A private context, current on the thread that opened it. It never touches a window system's main thread. */
public final class GlContext implements AutoCloseable {
    private static boolean functionsLoaded;

    private final Native platform;

    /** One platform's context, current from its construction to its release. */
    interface Native {
        void release();
    }

    private GlContext(Native platform) {
        this.platform = platform;
    }

    public static GlContext open() {
        try {
            // LWJGL would otherwise load GLX, which needs a display.
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GlContext context = new GlContext(
                    switch (Platform.get()) {
                        case WINDOWS -> new WglContext();
                        case MACOSX -> new CglContext();
                        default -> new EglContext();
                    });
            GL.createCapabilities(true);
            return context;
        } catch (LinkageError | IllegalStateException e) {
            throw new RenderException(advice("its libraries did not load (" + e.getMessage() + ")"), e);
        }
    }

    /** Tells LWJGL where OpenGL's functions are, once per process; null means the platform's usual library. */
    static synchronized void loadFunctions(@Nullable FunctionProvider provider) {
        if (functionsLoaded) {
            return;
        }
        if (provider == null) {
            GL.create();
        } else {
            GL.create(provider);
        }
        functionsLoaded = true;
    }

    static RenderException unavailable(String cause) {
        return new RenderException(advice(cause));
    }

    private static String advice(String cause) {
        return "OpenGL 4.1 is not available: " + cause + ". Install or update the graphics driver"
                + (Platform.get() == Platform.LINUX ? ", or Mesa's EGL (libegl1 and libegl-mesa0)." : ".");
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        platform.release();
    }
}
