#version 450
// Aurora. Uniforms named time, resolution, mouse and frame are filled in.

layout(binding = 0) uniform Frame {
    vec2 resolution;
    float time;
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

// A few waves that never line up.
float sway(float x) {
    return sin(x) * 0.5 + sin(x * 2.3 + 1.7) * 0.3 + sin(x * 5.1) * 0.12;
}

vec3 sky(vec2 at) {
    vec3 light = mix(vec3(0.03, 0.09, 0.17), vec3(0.01, 0.01, 0.05), at.y);
    for (int i = 0; i < 4; i++) {
        float layer = float(i);
        float hem = 0.3 + 0.1 * layer + 0.1 * sway(at.x * 1.4 + time * 0.2 + layer * 2.0);
        float above = at.y - hem;
        float curtain = smoothstep(-0.03, 0.02, above) * exp(-7.0 * abs(above));
        float rays = 0.75 + 0.25 * sway(at.x * 14.0 - time + layer * 9.0);
        vec3 hue = mix(vec3(0.1, 1.0, 0.6), vec3(0.8, 0.2, 1.0), layer / 3.0);
        light += hue * curtain * rays * 0.5;
    }
    return light;
}

void main() {
    vec2 at = vec2(uv.x * resolution.x / resolution.y, 1.0 - uv.y);
    float hills = 0.14 + 0.05 * sway(at.x * 3.0);
    color = vec4(sky(at) * smoothstep(hills, hills + 0.005, at.y), 1.0);
}
