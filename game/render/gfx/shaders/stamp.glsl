// A sprite that is placed once and then animates itself.
uniform float time, fade;
uniform vec4 brusher_xs, brusher_ys;  // four points that plants lean away from
in vec2 position;   // of its pivot
in vec2 arm;        // from the pivot to this corner
in vec2 texel;
in vec4 colour;
in vec4 motion;     // sway, spin, roam and twinkle
in float phase;
noperspective out vec2 uv;
flat out vec4 paint;

void main() {
    vec4 across = brusher_xs - position.x, up = brusher_ys - position.y - 0.7;
    float brush = dot(max(1.0 - sqrt(across * across + up * up) / 1.6, 0.0), across) * 1.3;
    float angle = motion.x * (0.08 * sin(time * 1.7 + phase) + brush) + motion.y * time;
    float lap = time * 0.45 + phase;
    vec2 wander = motion.z * vec2(sin(lap), 0.14 * sin(lap * 2.7));
    float facing = motion.z > 0.0 ? clamp(cos(lap) * 6.0, -1.0, 1.0) : 1.0;
    uv = texel;
    paint = premultiplied(colour) * (1.0 - motion.w * (0.5 + 0.5 * sin(time * 1.3 + phase * 7.0)));
    paint *= 1.0 - fade;
    gl_Position = to_screen(position + wander + turn(arm * vec2(facing, 1.0), angle));
}

// fragment
uniform sampler2D picture;
noperspective in vec2 uv;
flat in vec4 paint;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv, -0.4) * paint;
}
