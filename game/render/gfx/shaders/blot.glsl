// One colour, wherever a height that is given at the corners is over zero.
in vec2 position;
in float height;
in vec3 colour;
noperspective out float above;
flat out vec3 paint;

void main() {
    above = height;
    paint = colour;
    gl_Position = to_screen(position);
}

// fragment
noperspective in float above;
flat in vec3 paint;
out vec4 pixel;

void main() {
    float sharpness = inversesqrt(dFdx(above) * dFdx(above) + dFdy(above) * dFdy(above) + 1e-12);
    pixel = vec4(paint, 1.0) * clamp(above * sharpness + 0.5, 0.0, 1.0);
}
