package org.lobesmith.renderer.context;

import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContext;
import org.lwjgl.opengl.WGLARBCreateContextProfile;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;

/** Windows: WGL, on a window that is never shown. Untested: it has not been run on Windows. */
final class WglContext implements GlContext.Native {
    private static final int[] CORE_4_1 = {
        WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB,
        4,
        WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB,
        1,
        WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB,
        WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
        0
    };

    private final long window;
    private final long device;
    private final long context;

    WglContext() {
        GlContext.loadFunctions(null);
        // The built-in STATIC class saves registering one, and the window procedure that it would need.
        window = User32.CreateWindowEx(null, 0, "STATIC", "Lobesmith", User32.WS_POPUP, 0, 0, 1, 1, 0, 0, 0, 0);
        if (window == MemoryUtil.NULL) {
            throw GlContext.unavailable("Windows refused a hidden window");
        }
        device = User32.GetDC(window);
        context = setPixelFormat() ? createCoreContext() : MemoryUtil.NULL;
        if (context == MemoryUtil.NULL || !WGL.wglMakeCurrent(null, device, context)) {
            release();
            throw GlContext.unavailable("the driver offers no core context, as often under Remote Desktop");
        }
    }

    private boolean setPixelFormat() {
        PIXELFORMATDESCRIPTOR wanted = PIXELFORMATDESCRIPTOR
                .create()
                .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
                .nVersion((short) 1)
                .dwFlags(GDI32.PFD_SUPPORT_OPENGL | GDI32.PFD_DRAW_TO_WINDOW)
                .cColorBits((byte) 32);
        int format = GDI32.ChoosePixelFormat(null, device, wanted);
        return format != 0 && GDI32.SetPixelFormat(null, device, format, wanted);
    }

    /** The function that makes core contexts can be found only while a legacy one is current. */
    private long createCoreContext() {
        long legacy = WGL.wglCreateContext(null, device);
        if (legacy == MemoryUtil.NULL) {
            return MemoryUtil.NULL;
        }
        WGL.wglMakeCurrent(null, device, legacy);
        long create = WGL.wglGetProcAddress(null, "wglCreateContextAttribsARB");
        long core =
                create == MemoryUtil.NULL ? MemoryUtil.NULL : JNI.callPPPP(device, MemoryUtil.NULL, CORE_4_1, create);
        WGL.wglMakeCurrent(null, MemoryUtil.NULL, MemoryUtil.NULL);
        WGL.wglDeleteContext(null, legacy);
        return core;
    }

    @Override
    public void release() {
        if (context != MemoryUtil.NULL) {
            WGL.wglMakeCurrent(null, MemoryUtil.NULL, MemoryUtil.NULL);
            WGL.wglDeleteContext(null, context);
        }
        User32.ReleaseDC(window, device);
        User32.DestroyWindow(null, window);
    }
}
