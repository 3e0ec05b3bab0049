// The bright line along running water, the sheen under it, and the froth that it thickens into.
in vec2 position;
in vec2 water;  // how far under the surface this is, and the share of froth
noperspective out vec3 at;

void main() {
    at = vec3(water, position.x);
    gl_Position = to_screen(position);
}

// fragment
uniform vec4 foam;
uniform vec4 sheen;  // a colour, and how deep it reaches
uniform float line;  // its thickness
uniform float time;
noperspective in vec3 at;
out vec4 pixel;

void main() {
    vec2 slope = vec2(dFdx(at.x), dFdy(at.x));
    float sharpness = inversesqrt(dot(slope, slope) + 1e-12);
    float slant = min(1.0 / (abs(slope.y) * sharpness + 1e-3), 3.0);
    // Two rows of scallops slide past each other, which seems to boil.
    vec2 share = fract(at.z * vec2(1.25, 2.0) + time * vec2(0.9, -1.3));
    vec2 bulge = 4.0 * share * (1.0 - share) * vec2(0.3, 0.22);
    float hem = line * slant + at.y * (0.1 + max(bulge.x, bulge.y));
    vec2 past = clamp((at.x - vec2(0.0, hem)) * sharpness + vec2(1.0, 0.5), 0.0, 1.0);
    float glow = max(1.0 - at.x / sheen.a, 0.0) * 0.43;
    pixel = mix(foam, vec4(sheen.rgb, 1.0) * glow, past.y) * past.x;
}
