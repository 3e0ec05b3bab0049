// A rounded box drawn from its distance field. Discs, capsules, rings and glows are all that box.
in vec2 corner;
in vec4 box;    // centre, then half width and half height
in vec4 style;  // corner radius (negative for an oval), angle, outline width, blur
in vec4 colour;
noperspective out vec2 local;
flat out vec2 reach;
flat out vec3 edge;
flat out vec4 paint;

void main() {
    float blur = max(style.w, pixel_size() * 1.2);
    local = corner * (box.zw + blur * 0.5);
    reach = box.zw;
    edge = vec3(style.x, style.z, blur);
    paint = premultiplied(colour);
    gl_Position = to_screen(box.xy + turn(local, style.y));
}

// fragment
noperspective in vec2 local;
flat in vec2 reach;
flat in vec3 edge;
flat in vec4 paint;
out vec4 pixel;

void main() {
    vec2 past = abs(local) - reach + edge.x;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - edge.x;
    if (edge.x < 0.0) {
        float level = length(local / reach) + 1e-5;
        outside = level * (level - 1.0) / (length(local / (reach * reach)) + 1e-5);
        outside = max(outside, -min(reach.x, reach.y));
    }
    if (edge.y > 0.0) {
        outside = abs(outside + edge.y * 0.5) - edge.y * 0.5;
    }
    pixel = paint * smoothstep(0.0, 1.0, 0.5 - outside / edge.z);
}
