#version 460
#extension GL_QCOM_image_processing : require
// args: --target-env=vulkan1.2
// error[processed-texture-reused]@8: cannot also be used in another way
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 color;
void main() {
  color = textureBlockMatchSADQCOM(image, uvec2(0), image, uvec2(0), uvec2(1)) + texture(image, vec2(0));
}
