// Light that is added to what is already drawn, in flat steps. Neighbouring pools run together.
in vec2 position;
uniform vec2 middle;  // of the lamps, whose places are measured from it
noperspective out vec2 at;

void main() {
    at = position - middle;
    gl_Position = to_screen(position);
}

// fragment
uniform int count;
uniform vec3 lamps[8];  // a place, and one over the square of its reach
uniform vec3 tints[8];
noperspective in vec2 at;
out vec4 pixel;

void main() {
    vec4 sum = vec4(1e-6);
    for (int index = 0; index < count; index++) {
        vec2 away = at - lamps[index].xy;
        float near = max(0.0, 1.0 - dot(away, away) * lamps[index].z);
        sum += vec4(tints[index], 1.0) * near * near;
    }
    vec3 steps = clamp((sum.a - vec3(0.0, 0.25, 0.62)) * vec3(90.0, 30.0, 36.0), 0.0, 1.0);
    float light = dot(steps, vec3(0.14, 0.2, 0.24)) + 0.42 * min(sum.a, 1.0);
    pixel = vec4(sum.rgb * (light / sum.a), 0.0);
}
