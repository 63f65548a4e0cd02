#import "shaders/Light.glsllib"
uniform vec2 g_Resolution;
uniform float m_Clock;
uniform vec4 m_SkyBottom;
uniform vec4 m_SkyTop;
// Z is 0 for the sky itself and 1 for a cloud.
in vec3 inPosition;
// A cloud's start across the window, its height and its speed.
in vec3 inBinormal;
// Alpha is how pale a cloud is here.
in vec4 inColor;
noperspective out vec3 colour;

void main() {
    vec2 at = inPosition.xy;
    if (inPosition.z > 0.5) {
        float across = fract(inBinormal.x + m_Clock * 0.0016 * inBinormal.z) * 2.8 - 1.4;
        at = vec2(across + at.x * g_Resolution.y / g_Resolution.x, inBinormal.y + at.y);
    }
    // A warm haze behind the island, on the side of the sun.
    float haze = max(0.0, 1.0 - length((at - vec2(-0.3, 0.6)) * vec2(0.6, 0.7)));
    colour = sky(at.y, m_SkyBottom, m_SkyTop) + vec3(0.13, 0.11, 0.08) * haze * haze + vec3(0.115, 0.085, 0.085) * inColor.a;
    gl_Position = vec4(at, 0.9999, 1.0);
}
