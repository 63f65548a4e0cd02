#import "shaders/Light.glsllib"
#import "shaders/Placed.glsllib"
// The back of a model, swollen across the screen, shows as a line round its front.
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraDirection;
uniform float m_Clock;
in vec3 inPosition;
in vec3 inBinormal;
// Its colour, and its width in tiles.
in vec4 inTexCoord5;
// X is the height of the floor beneath it, and Y its sway.
in vec4 inTexCoord6;
noperspective out vec4 colour;

void main() {
    vec3 at = placed(inPosition);
    at.xz += breeze(at, m_Clock) * inTexCoord6.y * max(0.0, inPosition.y);
    float onFloor = step(inTexCoord6.x - 0.06, at.y);
    vec3 outward = turned(inBinormal);
    outward -= g_CameraDirection * dot(outward, g_CameraDirection);
    at += outward * inTexCoord5.a / max(0.35, length(outward));
    // Set back, so that small parts draw no lines on large ones; but kept above the floor, which would hide its foot.
    at += g_CameraDirection * 0.1;
    at += g_CameraDirection * onFloor * min(0.0, at.y - inTexCoord6.x - 0.023) / -g_CameraDirection.y;
    colour = vec4(inTexCoord5.rgb, 1.0);
    gl_Position = g_ViewProjectionMatrix * vec4(at, 1.0);
}
