#import "shaders/Light.glsllib"
#import "shaders/Haze.glsllib"
uniform mat4 g_ViewProjectionMatrix;
#ifdef FIRELIT
uniform vec4 m_LightMapPlace;
uniform sampler2D m_LightMap;
#endif
in vec3 inPosition;
in vec3 inNormal;
in vec4 inColor;
noperspective out vec4 colour;

void main() {
    gl_Position = g_ViewProjectionMatrix * vec4(inPosition, 1.0);
    vec4 haze = hazeAt(inPosition.y, gl_Position.y);
    vec3 lit = inColor.rgb * sunlight(inNormal);
#ifdef FIRELIT
    vec2 onMap = (inPosition.xz + inNormal.xz * 0.12) * m_LightMapPlace.xy + m_LightMapPlace.zw;
    lit = mix(lit, byFire(lit), textureLod(m_LightMap, onMap, 0.0).b * max(0.0, 1.0 - haze.a * 12.0));
#endif
    colour = vec4(mix(lit, haze.rgb, haze.a), 1.0);
}
