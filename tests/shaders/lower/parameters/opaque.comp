#version 450
// expect: 9.0 6.0 14.0 4
layout(binding = 0) buffer Data { float combined; float apart; float stored; int width; };
layout(binding = 3) uniform sampler2D picture;
layout(binding = 4, rgba32f) uniform readonly image2D pixels;
layout(binding = 6) uniform texture2D texels;
layout(binding = 7) uniform sampler nearest;

float fetch(sampler2D from, ivec2 at) { return texelFetch(from, at, 0).z; }
float forward(sampler2D from) { return fetch(from, ivec2(1, 2)); }
float look(texture2D from, sampler how) { return textureLod(sampler2D(from, how), vec2(0.6, 0.3), 0).z; }
int measure(readonly writeonly image2D of) { return imageSize(of).x; }

void main() {
  combined = forward(picture);
  apart = look(texels, nearest);
  stored = imageLoad(pixels, ivec2(2, 3)).z;
  width = measure(pixels);
}
