#import "shaders/Light.glsllib"
#import "shaders/Placed.glsllib"
// STYLE is 1 for lit by the sun, 2 for its own colour, 3 for a flame, 4 for a soft puff and 5 for a lump of fire.
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraDirection;
uniform float m_Clock;
in vec3 inPosition;
in vec3 inNormal;
in vec3 inBinormal;
in vec4 inColor;
// Its colour and opacity.
in vec4 inTexCoord5;
// X is its phase, and the rest the colour of a flame's tip.
in vec4 inTexCoord6;
noperspective out vec4 colour;

void main() {
    vec3 corner = inPosition;
    colour = inColor * inTexCoord5;
#if STYLE == 1
    colour.rgb *= sunlight(turned(inNormal));
#elif STYLE == 3
    colour.rgb = mix(inTexCoord5.rgb, inTexCoord6.yzw, inColor.r);
    float lick = m_Clock * 9.0 + inTexCoord6.x - corner.y * 5.0;
    corner.xz += vec2(wave(lick), wave(lick * 0.83 + 1.57)) * 0.085 * corner.y;
#elif STYLE == 4
    vec3 rounded = turned(inBinormal);
    colour.rgb *= mix(sunlight(rounded), vec3(1.0), 0.55);
    colour.a *= 0.2 + 0.8 * clamp(dot(rounded, -g_CameraDirection) * 1.3, 0.0, 1.0);
#elif STYLE == 5
    // Hottest on the facets that face the viewer.
    float facing = clamp(dot(turned(inNormal), -g_CameraDirection), 0.0, 1.0);
    colour.rgb *= mix(vec3(0.96, 0.42, 0.12), vec3(1.08, 1.12, 1.0), facing * facing);
#endif
    gl_Position = g_ViewProjectionMatrix * vec4(placed(corner), 1.0);
}
