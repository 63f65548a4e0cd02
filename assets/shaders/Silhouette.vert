#import "shaders/Placed.glsllib"
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraDirection;
in vec3 inPosition;
// Its colour.
in vec4 inTexCoord5;
// X is the height of its foot.
in vec4 inTexCoord6;
noperspective out vec3 colour;
noperspective out float aboveFoot;

void main() {
    vec3 at = placed(inPosition);
    colour = inTexCoord5.rgb;
    aboveFoot = at.y - inTexCoord6.x;
    // Drawn only where something is nearer still than this, which its own parts are not.
    gl_Position = g_ViewProjectionMatrix * vec4(at - g_CameraDirection * 0.85, 1.0);
}
