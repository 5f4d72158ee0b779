#version 450
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_nonuniform_qualifier : require
// has: OpImageSampleDrefImplicitLod %float \S+ \S+ \S+ Bias %float_2
// has: OpImageSampleProjDrefExplicitLod %float \S+ \S+ \S+ Lod\|ConstOffset
// has: OpImageDrefGather %v4float \S+ \S+ %float_0_5 Offset
// has: OpImageGather %v4float \S+ \S+ %int_2 ConstOffsets
// has: OpImageSparseSampleExplicitLod \S+ \S+ \S+ Grad\|MinLod
// has: OpImageFetch %v4float \S+ \S+ Sample %int_3
// has: OpImageQuerySamples %int
// has: OpImageQuerySize %v2int
// has: OpImageQueryLod %v2float
// has: OpImageRead %v4float \S+ \S+ Sample %int_1
// has: OpCapability StorageImageArrayNonUniformIndexing
layout(binding = 0) uniform sampler2DShadow shadow;
layout(binding = 1) uniform sampler2D tex;
layout(binding = 2) uniform sampler2DMS multisampled;
layout(binding = 3, input_attachment_index = 0) uniform subpassInputMS previous;
layout(binding = 4, r32ui) uniform uimage2D counters[];
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;
void main() {
  int status = sparseTextureGradClampARB(tex, at.xy, at.zw, at.zw, 1.0, color);
  color += float(sparseTexelsResidentARB(status));
  color += texture(shadow, at.xyz, 2.0) + textureProjLodOffset(shadow, at, 0.0, ivec2(1));
  color += textureGatherOffset(shadow, at.xy, 0.5, ivec2(at.zw));
  color += textureGatherOffsets(tex, at.xy, ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3)), 2);
  color += texelFetch(multisampled, textureSize(multisampled) / textureSamples(multisampled), 3);
  color += subpassLoad(previous, 1) + textureQueryLod(tex, at.xy).x;
  imageAtomicOr(counters[nonuniformEXT(int(at.x))], ivec2(0), 1u);
}
