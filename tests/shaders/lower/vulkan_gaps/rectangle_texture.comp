#version 450
// expect: 14.0
// lacks: SampledRect
layout(binding = 0) buffer Data { float texel; };
layout(binding = 3) uniform sampler2DRect picture;
void main() { texel = texture(picture, vec2(2.5, 3.5)).z; }
