// Opaque triangles of one colour each.
in vec2 position;
in vec4 colour;
flat out vec4 paint;

void main() {
    paint = colour;
    gl_Position = to_screen(position);
}

// fragment
flat in vec4 paint;
out vec4 pixel;

void main() {
    pixel = paint;
}
