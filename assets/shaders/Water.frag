#import "shaders/Light.glsllib"
uniform sampler2D m_LightMap;
uniform float m_Clock;
noperspective in vec4 colour;
noperspective in vec2 onMap;
noperspective in vec3 flow;
out vec4 pixel;

void main() {
    vec4 light = textureLod(m_LightMap, onMap, 0.0);
    float level = 1.0 - flow.z;

    // Glints: short dashes, each lane at its own pace.
    float lane = floor(flow.x * 5.0);
    float chance = fract(lane * 0.618 * fract(lane * 0.3713));
    float along = flow.y * 0.62 - m_Clock * (0.04 + 0.05 * chance + 0.75 * flow.z) + chance * 7.0;
    float span = (0.09 + 0.2 * flow.z) * (0.6 + 0.4 * wave(m_Clock * 1.3 + floor(along) * 2.4 + lane));
    float dash = 1.0 - smoothstep(span - 0.03, span, abs(fract(along) - 0.5));
    float glint = dash * (1.0 - smoothstep(0.06, 0.13, abs(fract(flow.x * 5.0) - 0.5) - 0.12 * flow.z));

    // Foam laps where the banks close off the sky.
    float lap = 0.74 + 0.05 * wave(m_Clock * 1.6 + flow.x * 4.0 + flow.y * 5.0);
    float foam = (1.0 - smoothstep(lap - 0.03, lap + 0.04, light.g)) * level;

    float white = max(glint * 0.6, foam * 0.75);
    vec3 water = mix(colour.rgb, vec3(0.92, 1.0, 0.98), white);
    water *= mix(vec3(1.0), mix(vec3(0.68, 0.76, 0.90), vec3(1.0), light.r), level);
    pixel = vec4(water + FIRELIGHT * light.b * 0.45 * level, min(1.0, colour.a * (1.0 + white)));
}
