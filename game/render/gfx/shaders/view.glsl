// Shared by every vertex shader: from the units of whatever is drawn to the screen.
// The point at the middle of the screen, then the cosine and sine of the turn over half its height.
uniform vec4 view;
uniform float pixels_high;

vec4 to_screen(vec2 point) {
    vec2 offset = point - view.xy;
    return vec4(dot(offset, view.zw) * 9.0 / 16.0, dot(offset, vec2(-view.w, view.z)), 0.0, 1.0);
}

float pixel_size() {
    return 2.0 / (length(view.zw) * pixels_high);
}

vec2 turn(vec2 point, float angle) {
    return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
