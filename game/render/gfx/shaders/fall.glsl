// A ribbon of falling water: bright edges, streaks that fall with it, and drops where it is frail.
in vec2 position;
in vec2 place;  // from its middle line, and over the water that it falls into
in vec4 shape;  // its half width, when this water set out, the way to its tip, its count of lanes
in vec3 state;  // how far apart its drops are, its seconds in the air, and its opacity
noperspective out vec2 at;
noperspective out vec4 form;
noperspective out vec3 wear;

void main() {
    at = place;
    form = shape;
    wear = state;
    gl_Position = to_screen(position);
}

// fragment
uniform vec4 foam;
uniform vec4 water;  // a colour, and the opacity of the whole
noperspective in vec2 at;
noperspective in vec4 form;
noperspective in vec3 wear;
out vec4 pixel;

float arch(float x) {
    float share = fract(x);
    return 4.0 * share * (1.0 - share);
}

void main() {
    float sharpness = inversesqrt(dFdx(at.x) * dFdx(at.x) + dFdy(at.x) * dFdy(at.x) + 1e-12);
    float age = clamp(wear.y * 2.5, 0.0, 1.0);
    float tip = min(form.z / min(form.x + 0.1, 0.6), 1.0);
    float swell = (arch(form.y * 7.0 + step(0.0, at.x) * 0.4) - 0.6) * age * min(0.3 * form.x, 0.1);
    float drop = 1.0 - (1.0 - arch(form.y * 14.0)) * wear.x * wear.x * 0.25;
    float reach = form.x + swell;
    reach -= min(reach, 0.7) * (1.0 - sqrt(max(tip * (2.0 - tip) * drop, 0.0)));
    float inside = reach - abs(at.x);
    inside = min(inside, form.z + step(form.x, 0.7));  // a broad one's tip is blunt
    float cover = clamp(inside * sharpness + 0.5, 0.0, 1.0) * min(reach * sharpness, 1.0);

    float lane = at.x / form.x * 0.5 * form.w + 0.25;
    float luck = fract(floor(lane) * 0.618);
    float dash = arch(form.y * (2.5 + floor(fract(luck * 7.0) * 3.0) * 0.5) + luck) - 0.72 + 0.25 * age;
    float room = 2.0 * form.x / form.w;
    float streak = clamp((dash * 0.75 - abs(fract(lane) - 0.5)) * room * sharpness + 0.5, 0.0, 1.0);
    float rim = clamp((min(0.11 - 0.04 * age, 0.3 * form.x) - inside) * sharpness + 0.5, 0.0, 1.0);
    float pale = max(max(rim * step(-0.01, wear.y), streak * step(0.0, dash) * (0.45 + 0.45 * age)), 0.2 * age);
    float sunk = clamp(1.0 + at.y * 2.5, 0.0, 1.0);
    pixel = vec4(mix(water.rgb, foam.rgb, pale), 1.0) * (cover * sunk * wear.z * water.a);
}
