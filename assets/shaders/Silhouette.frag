noperspective in vec3 colour;
noperspective in float aboveFoot;
out vec4 pixel;

void main() {
    // Every other pixel, since blending would show where its parts overlap.
    if (aboveFoot < 0.0 || mod(gl_FragCoord.x + gl_FragCoord.y, 2.0) < 0.5) {
        discard;
    }
    pixel = vec4(colour, 1.0);
}
