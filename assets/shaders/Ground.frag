#import "shaders/Light.glsllib"
// Red is sun, green is open sky, blue is firelight and alpha is soot.
uniform sampler2D m_LightMap;
noperspective in vec3 colour;
noperspective in vec2 onMap;
out vec4 pixel;
#ifdef SHADOWS
uniform sampler2DShadow m_ShadowMap;
noperspective in vec3 underSun;

float sunPastFigures() {
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        vec2 around = vec2(cos(float(i) * 2.4), sin(float(i) * 2.4)) * sqrt(float(i) + 0.5) * 1.3;
        sum += texture(m_ShadowMap, vec3(underSun.xy + around / 2048.0, underSun.z));
    }
    return sum / 8.0;
}
#endif

void main() {
    vec4 light = textureLod(m_LightMap, onMap, 0.0);
#ifdef SHADOWS
    light.r = min(light.r, sunPastFigures());
#endif
    vec3 base = mix(colour, vec3(0.27, 0.17, 0.19) + colour * 0.06, light.a);
    vec3 shade = mix(vec3(0.50, 0.56, 0.76), vec3(1.0), light.r) * mix(vec3(0.60, 0.60, 0.74), vec3(1.0), light.g);
    pixel = vec4(mix(base * shade, byFire(base), light.b), 1.0);
}
