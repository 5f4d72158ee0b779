#version 450
// args: --target-env=opengl
// has: OpImageSampleExplicitLod .* Grad
layout(binding = 0) buffer Data { float texel; };
layout(binding = 3) uniform sampler2DRect picture;
void main() { texel = textureOffset(picture, vec2(2.5, 3.5), ivec2(1)).z; }
