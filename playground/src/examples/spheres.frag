// Spheres. A shader with mainImage gets Shadertoy's inputs; drag to turn.

float smoothMin(float a, float b, float radius) {
    float overlap = max(radius - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * radius);
}

float scene(vec3 at) {
    float nearest = at.y + 1.0;
    for (int i = 0; i < 3; i++) {
        float angle = iTime * 0.7 + float(i) * 2.1;
        vec3 centre = vec3(cos(angle), 0.4 * sin(angle * 2.0), sin(angle));
        nearest = smoothMin(nearest, length(at - 0.8 * centre) - 0.55, 0.5);
    }
    return nearest;
}

vec3 normalAt(vec3 at) {
    vec2 e = vec2(0.001, 0.0);
    return normalize(vec3(scene(at + e.xyy), scene(at + e.yxy), scene(at + e.yyx)) - scene(at));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 screen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float turn = 6.0 * iMouse.x / iResolution.x;
    mat2 spin = mat2(cos(turn), -sin(turn), sin(turn), cos(turn));
    vec3 at = vec3(0.0, 0.3, -3.5);
    vec3 ray = normalize(vec3(screen - vec2(0.0, 0.2), 2.0));
    at.xz *= spin;
    ray.xz *= spin;

    float travelled = 0.0;
    for (int i = 0; i < 48 && travelled < 20.0; i++) {
        travelled += scene(at + ray * travelled);
    }
    vec3 normal = normalAt(at + ray * travelled);
    vec3 shade = (0.55 + 0.45 * normal.zxy) * (0.35 + 0.65 * max(normal.y, 0.0));
    vec3 haze = vec3(0.95, 0.85, 0.9);
    fragColor = vec4(mix(haze, sqrt(shade), exp(-0.012 * travelled * travelled)), 1.0);
}
