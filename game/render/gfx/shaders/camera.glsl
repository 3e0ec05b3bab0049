// Shared by every vertex shader: from the units of whatever is drawn to the screen.
uniform WindowBlock {  // filled by the arcade camera that is in use
    mat4 projection;
    mat4 view;
} window;
// Where what is drawn stands before the camera, then the cosine and sine of its turn times its scale.
uniform vec4 placement;
uniform float pixels_high;

vec4 to_screen(vec2 point) {
    // The origin is moved apart from the point, or a planet far from the start would shimmer.
    vec4 origin = window.view * vec4(placement.xy, 0.0, 1.0);
    vec2 arm = mat2(placement.zw, -placement.w, placement.z) * point;
    return vec4((window.projection * (origin + window.view * vec4(arm, 0.0, 0.0))).xy, 0.0, 1.0);
}

bool is_level() {
    return window.view[0][1] == 0.0 && placement.w == 0.0;
}

float pixel_size() {
    return 2.0 / (window.projection[1][1] * length(placement.zw) * pixels_high);
}

vec2 turn(vec2 point, float angle) {
    return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
