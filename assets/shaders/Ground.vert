#import "shaders/Light.glsllib"
#import "shaders/Haze.glsllib"
#import "shaders/Sun.glsllib"
uniform mat4 g_ViewProjectionMatrix;
uniform float m_Clock;
uniform vec4 m_LightMapPlace;
in vec3 inPosition;
in vec3 inNormal;
// Alpha is how far the breeze moves this corner.
in vec4 inColor;
noperspective out vec3 colour;
noperspective out vec2 onMap;
#ifdef SHADOWS
noperspective out vec3 underSun;
#endif

void main() {
    vec3 at = inPosition;
    at.xz += breeze(at, m_Clock) * inColor.a;
    gl_Position = g_ViewProjectionMatrix * vec4(at, 1.0);
#ifdef SHADOWS
    underSun = inShadowMap(at + vec3(0.0, 0.05, 0.0));
#endif
    vec4 haze = hazeAt(at.y, gl_Position.y);
    colour = mix(inColor.rgb * sunlight(inNormal), haze.rgb, haze.a);
    // The lip of a ledge hangs over the tile below, and must not take that tile's soot and shade.
    onMap = (at.xz - inNormal.xz * 0.14) * m_LightMapPlace.xy + m_LightMapPlace.zw;
}
