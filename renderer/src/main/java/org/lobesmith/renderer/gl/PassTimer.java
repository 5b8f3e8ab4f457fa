package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL41C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL41C.glBeginQuery;
import static org.lwjgl.opengl.GL41C.glDeleteQueries;
import static org.lwjgl.opengl.GL41C.glEndQuery;
import static org.lwjgl.opengl.GL41C.glFlush;
import static org.lwjgl.opengl.GL41C.glGenQueries;
import static org.lwjgl.opengl.GL41C.glGetQueryObjecti64;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Times passes on the GPU without making the CPU wait for them. */
public final class PassTimer implements GlObject {
    private final List<Integer> queries = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    public void startFrame() {
        names.clear();
    }

    public <T> T time(String name, Supplier<T> pass) {
        if (queries.size() == names.size()) {
            queries.add(glGenQueries());
        }
        glBeginQuery(GL_TIME_ELAPSED, queries.get(names.size()));
        names.add(name);
        try {
            return pass.get();
        } finally {
            glEndQuery(GL_TIME_ELAPSED);
            // The GPU can start on this pass while the CPU prepares the next.
            glFlush();
        }
    }

    public void run(String name, Runnable pass) {
        time(name, () -> {
            pass.run();
            return name;
        });
    }

    /** Waits for the frame, and returns its passes in order. */
    public Map<String, Double> millis() {
        Map<String, Double> millis = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            millis.merge(names.get(index), glGetQueryObjecti64(queries.get(index), GL_QUERY_RESULT) / 1e6, Double::sum);
        }
        return millis;
    }

    @Override
    public void close() {
        queries.forEach(query -> glDeleteQueries(query));
    }
}
