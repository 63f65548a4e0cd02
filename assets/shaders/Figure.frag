uniform vec3 g_CameraDirection;
in vec4 colour;
// A colour, and how strong it is.
in vec4 rim;
in vec3 rounded;
out vec4 pixel;

void main() {
    float edge = 1.0 - clamp(dot(normalize(rounded), -g_CameraDirection), 0.0, 1.0);
    // The Fresnel rim widens as well as brightens with the temperature.
    float fresnel = smoothstep(0.55 - 0.48 * rim.a, 0.95 - 0.40 * rim.a, edge) * min(1.0, rim.a * 2.2);
    vec3 lit = mix(colour.rgb, rim.rgb + 0.22 * edge * edge, fresnel * 0.9);
#ifdef CLOUD
    pixel = vec4(lit + 0.14 * edge, colour.a * (1.0 - 0.6 * edge * edge));
#else
    pixel = vec4(lit, 1.0);
#endif
}
