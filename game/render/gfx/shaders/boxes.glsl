// Opaque upright boxes, each of one colour or with a short fade from bottom to top.
in vec2 position;
in vec4 colour;
noperspective out vec4 paint;

void main() {
    paint = colour;
    gl_Position = to_screen(position);
    // Mesa fills a box four times as fast as two triangles, unless it has had to clip it, which
    // it does at twice the size of the screen.
    if (is_level()) {
        gl_Position.xy = clamp(gl_Position.xy, -1.98, 1.98);
    }
}

// fragment
noperspective in vec4 paint;
out vec4 pixel;

void main() {
    pixel = paint;
}
