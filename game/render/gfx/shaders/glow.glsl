// A round pool of light that is added to what is already drawn, in flat steps.
in vec2 position;
uniform vec3 lamp;  // its place and its reach
noperspective out vec2 away;

void main() {
    away = (position - lamp.xy) / lamp.z;
    gl_Position = to_screen(position);
}

// fragment
uniform vec3 tint;
noperspective in vec2 away;
out vec4 pixel;

void main() {
    float near = max(0.0, 1.0 - dot(away, away));
    vec3 steps = clamp((near - vec3(0.0, 0.46, 0.77)) * vec3(40.0, 55.0, 80.0), 0.0, 1.0);
    pixel = vec4(tint * (dot(steps, vec3(0.16, 0.2, 0.22)) + 0.42 * near * near), 0.0);
}
