#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Lobesmith/Lobesmith.glsllib"
#import "Lobesmith/lobesmith-check.glsl"

// A pixel per table. The faults go in alpha, which no sRGB conversion touches.
void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, float(lobesmithSelfCheck(int(gl_FragCoord.x))) / 255.0);
}
