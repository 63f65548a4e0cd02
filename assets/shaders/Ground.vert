#import "shaders/Light.glsllib"
#import "shaders/Sun.glsllib"
uniform mat4 g_ViewProjectionMatrix;
uniform float m_Clock;
uniform vec4 m_SkyBottom;
uniform vec4 m_SkyTop;
uniform vec4 m_LightMapPlace;
in vec3 inPosition;
in vec3 inNormal;
// Alpha is how far the breeze moves this corner.
in vec4 inColor;
out vec4 colour;
out vec4 haze;
out vec2 onMap;
#ifdef SHADOWS
out vec3 underSun;
#endif

void main() {
    vec3 at = inPosition;
    at.xz += breeze(at, m_Clock) * inColor.a;
    gl_Position = g_ViewProjectionMatrix * vec4(at, 1.0);
#ifdef SHADOWS
    underSun = inShadowMap(at + vec3(0.0, 0.05, 0.0));
#endif
    float level = max(smoothstep(0.3, 0.9, inNormal.y), step(0.001, inColor.a));
    colour = vec4(inColor.rgb * sunlight(inNormal), level);
    float depth = 1.0 - smoothstep(-4.4, 0.3, at.y);
    haze = vec4(sky(gl_Position.y, m_SkyBottom, m_SkyTop) * mix(0.82, 0.94, depth), 0.9 * depth);
    onMap = (at.xz + inNormal.xz * 0.12 * (1.0 - level)) * m_LightMapPlace.xy + m_LightMapPlace.zw;
}
