#import "shaders/Light.glsllib"
#import "shaders/Placed.glsllib"
#import "shaders/Sun.glsllib"
uniform float m_Clock;
in vec3 inPosition;
// W is its sway.
in vec4 inTexCoord6;

void main() {
    vec3 at = placed(inPosition);
    at.xz += breeze(at, m_Clock) * inTexCoord6.w * max(0.0, inPosition.y);
    gl_Position = vec4(inShadowMap(at) * 2.0 - 1.0, 1.0);
}
