package org.lobesmith.renderer.gpu;

import static org.lwjgl.opengl.GL41C.GL_DITHER;
import static org.lwjgl.opengl.GL41C.GL_POINTS;
import static org.lwjgl.opengl.GL41C.GL_RENDERER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP_SEAMLESS;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glGetString;
import static org.lwjgl.opengl.GL41C.glPointSize;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lobesmith.renderer.environment.Ambience;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.GlObject;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.ShaderSource;
import org.lobesmith.renderer.gl.VertexArray;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;

/** What all the pictures of one context share: programs, and uploaded geometry, maps and environments. */
public final class Device extends Owner {
    private record ProgramKey(String vertex, String fragment, Set<Feature> features) {}

    private final String name = String.valueOf(glGetString(GL_RENDERER));
    private final Map<ProgramKey, Program> programs = new HashMap<>();
    private final Map<String, GlObject> shared = new HashMap<>();
    private final VertexArray noVertices = own(new VertexArray());
    private final Framebuffer framebuffer = own(new Framebuffer());

    final Uploads<GpuGeometry.Source, GpuGeometry> geometries = own(new Uploads<>(8, GpuGeometry::of));
    final Uploads<ByteImage, GpuMap> colourMaps = own(new Uploads<>(2, image -> GpuMap.colour(image, !isSoftware())));
    final Uploads<ByteImage, GpuMap> dataMaps = own(new Uploads<>(3, image -> GpuMap.data(image, !isSoftware())));
    final Uploads<FloatImage, GpuEnvironment> environments =
            own(new Uploads<>(3, panorama -> new GpuEnvironment(this, framebuffer, Ambience.of(panorama))));

    private volatile boolean abandoned;

    public Device() {
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        glDisable(GL_DITHER);
    }

    /** Makes every later frame fail at once, so that a long job lets go of the context. Any thread may call it. */
    public void abandon() {
        abandoned = true;
    }

    public void checkWanted() {
        if (abandoned) {
            throw new CancellationException("the renderer is closing");
        }
    }

    public String name() {
        return name;
    }

    public boolean isSoftware() {
        return Stream.of("llvmpipe", "softpipe", "Software", "Basic Render").anyMatch(name::contains);
    }

    /** The one object of that name that all pictures use, made the first time. It lives as long as the device. */
    public <T extends GlObject> T shared(String name, Class<T> type, Supplier<T> create) {
        return type.cast(shared.computeIfAbsent(name, unknown -> own(create.get())));
    }

    /** Puts to use the program of two files in {@code shaders/pass}, compiling it the first time. */
    public Program use(String vertex, String fragment, Set<Feature> features) {
        return programs.computeIfAbsent(new ProgramKey(vertex, fragment, Set.copyOf(features)), key -> {
                    String prelude = ShaderPrelude.of(features);
                    return own(new Program(
                            fragment,
                            prelude + ShaderSource.read("pass/" + vertex + ".vert"),
                            prelude + ShaderSource.read("pass/" + fragment + ".frag")));
                })
                .use();
    }

    /** Puts to use a program for {@link #cover}. */
    public Program use(String fragment, Set<Feature> features) {
        return use("cover", fragment, features);
    }

    public Program use(String fragment) {
        return use(fragment, Set.of());
    }

    /** Runs the program in use once for each pixel of the viewport. */
    public void cover() {
        drawGenerated(0, 3);
    }

    /** Draws points of that many pixels a side, which the vertex shader places by {@code gl_VertexID}. */
    public void drawSquares(int count, int side) {
        glPointSize(side);
        noVertices.drawGenerated(GL_POINTS, 0, count);
    }

    /** Draws triangles whose vertex shader needs only {@code gl_VertexID}. */
    public void drawGenerated(int firstVertex, int vertexCount) {
        noVertices.drawGenerated(GL_TRIANGLES, firstVertex, vertexCount);
    }
}
