// A border along an outline: a rippling edge, a thin outer stripe, then a scalloped inner one and
// its shadow. Working these out for each pixel keeps them sharp with very few triangles.
in vec2 position;
in vec3 place;   // along the outline, in from it, and along the ripple
in vec4 depths;  // of the ripple, the outer stripe, the inner stripe and its scallops
in vec4 outer;   // a colour, then the depth of the shadow
in vec3 inner;
noperspective out vec3 at;
noperspective out vec4 depth;
noperspective out vec4 stripe;
noperspective out vec3 body;

void main() {
    at = place;
    depth = depths;
    stripe = outer;
    body = inner;
    gl_Position = to_screen(position);
}

// fragment
noperspective in vec3 at;
noperspective in vec4 depth;
noperspective in vec4 stripe;
noperspective in vec3 body;
out vec4 pixel;

void main() {
    // Every wave repeats after 12, so that a loop of that length has no seam.
    vec2 zigzag = abs(fract(at.z * vec2(5.0, 3.0) / 12.0) * 2.0 - 1.0);
    float ripple = dot(zigzag * zigzag * (3.0 - 2.0 * zigzag), vec2(0.6, 0.4));
    float share = fract(at.x + ripple * 0.3);
    float edge = -depth.x * ripple;
    float bulge = depth.w < 0.0 ? abs(share * 2.0 - 1.0) - 1.0 : 4.0 * share * (1.0 - share);
    float hem = depth.z + depth.w * bulge;
    float sharpness = inversesqrt(dFdx(at.y) * dFdx(at.y) + dFdy(at.y) * dFdy(at.y) + 1e-12);
    vec4 past = clamp((at.y - vec4(edge, edge + depth.y, hem, hem + stripe.a)) * sharpness + 0.5, 0.0, 1.0);
    float cover = max(past.x - past.z, 0.0);
    pixel = vec4(mix(stripe.rgb, body, past.y) * cover, cover + (past.z - past.w) * 0.22);
}
