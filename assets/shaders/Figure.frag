#import "shaders/Light.glsllib"
#import "shaders/Coat.glsllib"
uniform vec3 g_CameraDirection;
noperspective in vec4 colour;
// A colour, and how strong it is.
noperspective in vec4 rim;
noperspective in vec3 rounded;
#ifdef PICTURED
uniform sampler2D m_Picture;
noperspective in vec2 onPicture;
flat in vec4 coat;
noperspective in vec4 shine;
noperspective in vec3 facing;
#endif
out vec4 pixel;

void main() {
#ifdef PICTURED
    // With a picture the paint differs from pixel to pixel, and the firelight comes in the colour's alpha.
    vec4 paint = texture(m_Picture, onPicture);
    if (paint.a < 0.5) {
        discard;
    }
    vec4 surface = coated(vec4(paint.rgb * colour.rgb, 0.0), coat, shine, normalize(facing), g_CameraDirection, colour.a, 1.0);
#else
    vec4 surface = colour;
#endif
    float edge = 1.0 - clamp(dot(normalize(rounded), -g_CameraDirection), 0.0, 1.0);
    // The Fresnel rim widens as well as brightens with its strength.
    float fresnel = smoothstep(0.55 - 0.48 * rim.a, 0.95 - 0.40 * rim.a, edge) * min(1.0, rim.a * 2.2);
    vec3 lit = mix(surface.rgb, rim.rgb + 0.22 * edge * edge, fresnel * 0.9);
#ifdef CLOUD
    pixel = vec4(lit + 0.14 * edge, surface.a * (1.0 - 0.6 * edge * edge));
#else
    pixel = vec4(lit, 1.0);
#endif
}
