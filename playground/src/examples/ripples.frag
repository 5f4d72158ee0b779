// Ripples. WebGL 1, unedited, on WebGPU. Every sampler2D gets a test picture.
precision mediump float;

uniform sampler2D picture;
uniform vec2 resolution;
uniform float time;
varying vec2 uv;

void main() {
    vec2 offset = (uv - 0.5) * vec2(resolution.x / resolution.y, 1.0);
    float radius = length(offset);
    float wave = sin(radius * 40.0 - time * 3.0) * exp(-radius * 3.0);
    vec3 color = texture2D(picture, offset * (1.0 + 0.1 * wave) + 0.5).rgb;
    gl_FragColor = vec4(color + 0.15 * wave, 1.0);
}
