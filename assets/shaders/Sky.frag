noperspective in vec3 colour;
out vec4 pixel;

void main() {
    // A little dither hides the gradient's bands.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(colour + dither / 255.0, 1.0);
}
