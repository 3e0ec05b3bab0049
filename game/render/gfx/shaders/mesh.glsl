in vec2 position;
in vec2 nudge;  // in pixels, so that a feathered edge is as thin at 4K as at 720p
in vec4 colour;
noperspective out vec4 paint;

void main() {
    paint = premultiplied(colour);
    gl_Position = to_screen(position + nudge * pixel_size());
}

// fragment
noperspective in vec4 paint;
out vec4 pixel;

void main() {
    pixel = paint;
}
