#import "shaders/Light.glsllib"
#import "shaders/Coat.glsllib"
#import "shaders/Placed.glsllib"
#import "shaders/Outline.glsllib"
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraDirection;
uniform float m_Clock;
uniform vec4 m_LightMapPlace;
uniform sampler2D m_LightMap;
in vec3 inPosition;
in vec3 inNormal;
// The smoothed normal: on flat ones a rim would tint whole faces.
in vec3 inBinormal;
// Alpha is 1 for what gives its own light. For a corner of the outline it is the width, negated.
in vec4 inColor;
// The coat, as Coat.glsllib reads it.
in vec4 inTexCoord5;
// Flash, ice, opacity, sway. What is solid has the height of its floor in place of the opacity.
in vec4 inTexCoord6;
noperspective out vec4 colour;
noperspective out vec4 rim;
noperspective out vec3 rounded;
#ifdef PICTURED
in vec2 inTexCoord;
noperspective out vec2 onPicture;
flat out vec4 coat;
noperspective out vec4 shine;
noperspective out vec3 facing;
#endif

void main() {
    vec3 at = placed(inPosition);
    rounded = turned(inBinormal);
    vec3 normal = turned(inNormal);
#ifdef CLOUD
    at += rounded * 0.035 * wave(m_Clock * 1.7 + at.x * 5.0 + at.z * 4.0 + at.y * 3.0);
#endif
    at.xz += breeze(at, m_Clock) * inTexCoord6.w * max(0.0, inPosition.y);
    bool ink = inColor.a < 0.0;
    if (ink) {
        // It thins as the figure shrinks away.
        float width = -inColor.a * min(1.0, 2.0 * length(inTexCoord2.xyz));
        at = outlineAt(at, rounded, g_CameraDirection, width, inTexCoord6.z);
    }
    gl_Position = g_ViewProjectionMatrix * vec4(at, 1.0);

    float firelight = textureLod(m_LightMap, at.xz * m_LightMapPlace.xy + m_LightMapPlace.zw, 0.0).b;
#ifdef PICTURED
    colour = vec4(inColor.rgb, firelight);
    onPicture = inTexCoord;
    coat = inTexCoord5;
    shine = inTexCoord6;
    facing = normal;
#else
    float pulse = 1.0 + 0.05 * wave(m_Clock * 2.2 + at.y * 5.0);
    colour = coated(inColor, inTexCoord5, inTexCoord6, normal, g_CameraDirection, firelight, pulse);
#endif

    rim = vec4(vec3((ivec3(int(inTexCoord5.z)) >> ivec3(16, 8, 0)) & 255) / 255.0, inTexCoord5.x);
    if (ink) {
        colour = vec4(inColor.rgb * (1.0 - 0.7 * fract(inTexCoord5.y)), 0.0);
        rim.a = 0.0;
#ifdef PICTURED
        coat = vec4(0.0);
        shine = vec4(0.0);
#endif
    }
}
