package org.lobesmith.app.export.engine;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.system.NanoTimer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;
import org.lwjgl.opengl.GL11C;

/**
 * jMonkeyEngine on the windowless context that is current on this thread. Give it a {@code RenderThread} of its own,
 * since both renderers assume that nobody else changes OpenGL's state.
 */
public final class WindowlessJme {
    /** Held, because a logger that is collected forgets its level. */
    private static final Logger LOG = Logger.getLogger("com.jme3");

    private final GLRenderer renderer;
    private final RenderManager manager;

    static {
        LOG.setLevel(Level.SEVERE);
    }

    public WindowlessJme() {
        renderer = new GLRenderer(new LwjglGL(), new LwjglGLExt(), new LwjglGLFboGL3());
        renderer.initialize();
        renderer.setLinearizeSrgbImages(true);
        manager = new RenderManager(renderer);
        manager.setTimer(new NanoTimer());
    }

    public static AssetManager newAssets() {
        return new DesktopAssetManager(true);
    }

    public RenderManager manager() {
        return manager;
    }

    /** Replaces the view with one of this scene, into a buffer of that format. */
    public ViewPort view(
            Spatial scene, org.lobesmith.renderer.scene.Camera ours, int width, int height, Image.Format format) {
        List.copyOf(manager.getMainViews()).forEach(manager::removeMainView);
        Camera camera = new Camera(width, height);
        camera.setFrustumPerspective(ours.fovYDegrees(), (float) width / height, 0.5f, 100);
        camera.setLocation(vector(ours.position()));
        camera.lookAt(vector(ours.target()), Vector3f.UNIT_Y);
        FrameBuffer target = new FrameBuffer(width, height, 1);
        target.addColorTarget(FrameBufferTarget.newTarget(format));
        target.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
        ViewPort view = manager.createMainView("view", camera);
        view.setOutputFrameBuffer(target);
        view.setClearFlags(true, true, true);
        view.setBackgroundColor(ColorRGBA.Black);
        view.attachScene(scene);
        return view;
    }

    /** Draws a frame, and waits for the GPU. */
    public void draw(ViewPort view) {
        for (Spatial scene : view.getScenes()) {
            scene.updateLogicalState(0);
            scene.updateGeometricState();
        }
        manager.render(0, true);
        renderer.postFrame();
        GL11C.glFinish();
    }

    /** The last frame. */
    public FloatImage read(ViewPort view) {
        int width = view.getCamera().getWidth();
        int height = view.getCamera().getHeight();
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * Float.BYTES * width * height);
        renderer.readFrameBufferWithFormat(view.getOutputFrameBuffer(), pixels, Image.Format.RGBA32F);
        return Readback.topRowFirst(pixels.asFloatBuffer(), width, height);
    }

    public static Mesh mesh(org.lobesmith.renderer.scene.Mesh ours) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, ours.positions());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, ours.normals());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, ours.uvs());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, ours.indices());
        mesh.updateBound();
        mesh.setStatic();
        return mesh;
    }

    public static Vector3f vector(Vec3 ours) {
        return new Vector3f(ours.x(), ours.y(), ours.z());
    }

    public static ColorRGBA colour(Rgb ours) {
        return new ColorRGBA(ours.r(), ours.g(), ours.b(), 1);
    }
}
