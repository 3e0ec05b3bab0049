in vec2 corner;
in vec4 box;     // centre, then half width and half height
in vec4 region;  // of the texture: left, top, right, bottom
in vec4 colour;
in float angle;
noperspective out vec2 uv;
flat out vec4 paint;

void main() {
    uv = mix(region.xw, region.zy, corner * 0.5 + 0.5);
    paint = premultiplied(colour);
    gl_Position = to_screen(box.xy + turn(corner * box.zw, angle));
}

// fragment
uniform sampler2D picture;
noperspective in vec2 uv;
flat in vec4 paint;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv, -0.4) * paint;
}
