#version 330
#extension GL_ARB_shading_language_420pack : require
#extension GL_KHR_shader_subgroup_basic : require
layout(binding = 0) uniform sampler2DArrayShadow layers;
layout(binding = 1) uniform texture2D separate;
void main() {
  mix(1, 2, true);
  textureLod(layers, vec4(0), 0.0);  // error[feature-unavailable]: this overload of 'textureLod' requires '#extension GL_EXT_texture_shadow_lod
  textureSize(separate, 0);          // error[feature-unavailable]: without a sampler requires '#extension GL_EXT_samplerless
  subgroupBarrier();                 // error[needs-later-spirv]: 'subgroupBarrier' requires SPIR-V 1.3
}
