// Triangles that put back what the screen held when it was copied.
in vec2 position;

void main() {
    gl_Position = to_screen(position);
}

// fragment
uniform sampler2D copied;
out vec4 pixel;

void main() {
    pixel = vec4(texelFetch(copied, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
