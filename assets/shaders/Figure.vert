#import "shaders/Light.glsllib"
#import "shaders/Placed.glsllib"
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraDirection;
uniform float m_Clock;
uniform vec4 m_LightMapPlace;
uniform sampler2D m_LightMap;
in vec3 inPosition;
in vec3 inNormal;
// The smoothed normal: on flat ones a rim would tint whole faces.
in vec3 inBinormal;
// Alpha is 1 for what gives its own light.
in vec4 inColor;
// Temperature from -1 to 1, wetness, soot, poison.
in vec4 inTexCoord5;
// Flash, ice, opacity, sway.
in vec4 inTexCoord6;
out vec4 colour;
out vec4 rim;
out vec3 rounded;

void main() {
    vec3 at = placed(inPosition);
    rounded = turned(inBinormal);
    vec3 normal = turned(inNormal);
#ifdef CLOUD
    at += rounded * 0.035 * sin(m_Clock * 1.7 + at.x * 5.0 + at.z * 4.0 + at.y * 3.0);
    normal = normalize(normal + rounded * 1.5);
#endif
    at.xz += breeze(at, m_Clock) * inTexCoord6.w * max(0.0, inPosition.y);
    gl_Position = g_ViewProjectionMatrix * vec4(at, 1.0);

    vec3 base = inColor.rgb;
    base = mix(base, base * vec3(0.72, 0.76, 0.88), inTexCoord5.y);
    base = mix(base, vec3(0.17, 0.12, 0.13) + base * 0.1, inTexCoord5.z);
    base = mix(base, vec3(0.62, 0.34, 0.82), inTexCoord5.w * 0.55);
    // Mixed with blue, wood would turn the grey of stone, so ice keeps only how light the thing is.
    base = mix(base, mix(vec3(0.16, 0.42, 0.80), vec3(0.70, 0.92, 1.0), dot(base, vec3(0.45, 0.45, 0.2))), inTexCoord6.y * 0.85);
    vec3 lit = base * sunlight(normal);
#ifdef CLOUD
    lit = mix(lit, base, 0.45);
#endif
    float firelight = textureLod(m_LightMap, at.xz * m_LightMapPlace.xy + m_LightMapPlace.zw, 0.0).b;
    lit += (base * 0.4 + 0.05) * FIRELIGHT * firelight;
    lit += inTexCoord6.y * 0.5 * pow(max(0.0, dot(normal, normalize(SUN - g_CameraDirection))), 12.0);
    lit = mix(lit, inColor.rgb * (1.0 + 0.05 * sin(m_Clock * 2.2 + at.y * 5.0)), inColor.a);
    colour = vec4(mix(lit, vec3(1.0, 0.97, 0.9), inTexCoord6.x), inTexCoord6.z);

    float heat = inTexCoord5.x;
    rim = vec4(heat > 0.0 ? vec3(1.0, 0.50, 0.12) : vec3(0.66, 0.90, 1.0), abs(heat));
}
