// Shared by every vertex shader: from the units of whatever is drawn to the screen.
uniform vec4 view;    // the point at the middle of the screen, then the cosine and sine of the turn
uniform vec3 extent;  // half the screen's width and height, then one pixel, in those units

vec4 to_screen(vec2 point) {
    vec2 offset = point - view.xy;
    vec2 turned = vec2(dot(offset, view.zw), dot(offset, vec2(-view.w, view.z)));
    return vec4(turned / extent.xy, 0.0, 1.0);
}

vec2 turn(vec2 point, float angle) {
    return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
