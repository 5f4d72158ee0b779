#version 460
#extension GL_NV_shader_texture_footprint : require
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
// args: --target-env=vulkan1.3
// has: OpImageSampleFootprintNV \S+ \S+ \S+ %int_3 %true Bias\|MinLod %float_2 %float_1
// has: OpDecorate %weights WeightTextureQCOM
// has: OpDecorate %blocks BlockMatchTextureQCOM
// has: OpDecorate %matcher BlockMatchSamplerQCOM
layout(binding = 0) uniform sampler2D tex;
layout(binding = 1) uniform sampler2DArray weights;
layout(binding = 2) uniform texture2D blocks;
layout(binding = 3) uniform sampler matcher;
layout(location = 0) out vec4 color;
void main() {
  gl_TextureFootprint2DNV footprint;
  textureFootprintClampNV(tex, vec2(0), 1.0, 3, true, footprint, 2.0);
  color = textureWeightedQCOM(tex, vec2(0), weights);
  color += textureBlockMatchWindowSADQCOM(sampler2D(blocks, matcher), footprint.anchor,
                                          sampler2D(blocks, matcher), uvec2(0), uvec2(4));
}
