package org.lobesmith.renderer.context;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryUtil;

/** macOS: CGL, which leaves the main thread to JavaFX. Untested: it has not been run on macOS. */
final class CglContext implements GlContext.Native {
    /** kCGLOGLPVersion_GL4_Core, which LWJGL lacks. */
    private static final int GL4_CORE_PROFILE = 0x4100;

    private final long context;

    CglContext() {
        GlContext.loadFunctions(null);
        int[] attributes = {CGL.kCGLPFAOpenGLProfile, GL4_CORE_PROFILE, CGL.kCGLPFAAllowOfflineRenderers, 0};
        PointerBuffer result = BufferUtils.createPointerBuffer(1);
        check(CGL.CGLChoosePixelFormat(attributes, result, new int[1]));
        long format = result.get(0);
        if (format == MemoryUtil.NULL) {
            throw GlContext.unavailable("no renderer offers a core profile");
        }
        int created = CGL.CGLCreateContext(format, MemoryUtil.NULL, result);
        CGL.CGLDestroyPixelFormat(format);
        check(created);
        context = result.get(0);
        check(CGL.CGLSetCurrentContext(context));
    }

    private static void check(int error) {
        if (error != CGL.kCGLNoError) {
            throw GlContext.unavailable("CGL reports " + CGL.CGLErrorString(error));
        }
    }

    @Override
    public void release() {
        CGL.CGLSetCurrentContext(MemoryUtil.NULL);
        CGL.CGLDestroyContext(context);
    }
}
