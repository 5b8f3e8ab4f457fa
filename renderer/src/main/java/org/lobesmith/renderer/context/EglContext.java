package org.lobesmith.renderer.context;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** Linux: EGL, which needs no display. Hardware devices come first, then Mesa's software renderer. */
final class EglContext implements GlContext.Native {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MAX_DEVICES = 32;

    private static final int[] CONFIG = {
        EGL15.EGL_SURFACE_TYPE, EGL15.EGL_PBUFFER_BIT, EGL15.EGL_RENDERABLE_TYPE, EGL15.EGL_OPENGL_BIT, EGL15.EGL_NONE
    };
    private static final int[] CORE_4_1 = {
        EGL15.EGL_CONTEXT_MAJOR_VERSION,
        4,
        EGL15.EGL_CONTEXT_MINOR_VERSION,
        1,
        EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL15.EGL_NONE
    };

    private long display;
    private long context;

    EglContext() {
        for (long candidate : displays()) {
            if (candidate != EGL15.EGL_NO_DISPLAY && makeCurrentOn(candidate)) {
                long lookUp = EGL.getCapabilities().eglGetProcAddress;
                GlContext.loadFunctions(name -> JNI.callPP(MemoryUtil.memAddress(name), lookUp));
                return;
            }
        }
        throw GlContext.unavailable("no EGL device offers a core context");
    }

    private static List<Long> displays() {
        List<Long> displays = new ArrayList<>();
        // LWJGL leaves the flags of client extensions false, so their functions tell whether they are there.
        if (EGL.getCapabilities().eglGetPlatformDisplayEXT == MemoryUtil.NULL) {
            return displays;
        }
        if (EGL.getCapabilities().eglQueryDevicesEXT != MemoryUtil.NULL) {
            PointerBuffer devices = BufferUtils.createPointerBuffer(MAX_DEVICES);
            int[] count = {0};
            EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            IntStream.range(0, count[0])
                    .mapToObj(devices::get)
                    .sorted(Comparator.comparing(EglContext::isSoftware))
                    .forEach(device -> displays.add(display(EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device)));
        }
        displays.add(display(PLATFORM_SURFACELESS_MESA, MemoryUtil.NULL));
        return displays;
    }

    /** LWJGL's own binding refuses the null display that the surfaceless platform needs. */
    private static long display(int platform, long device) {
        return device == MemoryUtil.NULL
                ? JNI.callPPP(platform, device, MemoryUtil.NULL, EGL.getCapabilities().eglGetPlatformDisplayEXT)
                : EXTPlatformBase.eglGetPlatformDisplayEXT(platform, device, new int[] {EGL15.EGL_NONE});
    }

    private static boolean isSoftware(long device) {
        String extensions = EXTDeviceQuery.eglQueryDeviceStringEXT(device, EGL15.EGL_EXTENSIONS);
        return extensions != null && extensions.contains("EGL_MESA_device_software");
    }

    private boolean makeCurrentOn(long candidate) {
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] found = {0};
        if (!EGL15.eglInitialize(candidate, new int[1], new int[1])
                || !EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)
                || !EGL15.eglChooseConfig(candidate, CONFIG, config, found)
                || found[0] == 0) {
            return false;
        }
        display = candidate;
        context = EGL15.eglCreateContext(display, config.get(0), EGL15.EGL_NO_CONTEXT, CORE_4_1);
        return context != EGL15.EGL_NO_CONTEXT
                && EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, context);
    }

    /** The display stays initialised, because every context in the process shares it. */
    @Override
    public void release() {
        EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_CONTEXT);
        EGL15.eglDestroyContext(display, context);
        EGL15.eglReleaseThread();
    }
}
