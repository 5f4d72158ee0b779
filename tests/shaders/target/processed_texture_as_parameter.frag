#version 460
#extension GL_QCOM_image_processing : require
// args: --target-env=vulkan1.2
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray kernel;
layout(location = 0) out vec4 color;
vec4 blur(sampler2D source, sampler2DArray weights) {
  return textureWeightedQCOM(source, vec2(0), weights);  // error[processed-texture-parameter]: not as parameters
}
void main() { color = blur(picture, kernel); }
