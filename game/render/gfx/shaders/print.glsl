// A picture, pixel for pixel. Mesa fills it twice as fast for as long as it only copies: with a
// tint, that quick fill gets the colours wrong.
in vec2 position;  // in pixels of the screen
in vec2 texel;
uniform vec2 screen;  // pixels
out vec2 uv;

void main() {
    uv = texel;
    gl_Position = vec4(position / screen * 2.0 - 1.0, 0.0, 1.0);
}

// fragment
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
