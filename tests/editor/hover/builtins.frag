#version 450
#extension GL_KHR_shader_subgroup_vote : enable
layout(binding = 0) uniform sampler2D albedo;
void main() {
  float a = fma(gl_FragCoord.x, 1.0, gl_MaxDrawBuffers);
//          ^ hover: genFType fma(genFType a, genFType b, genFType c)|genDType fma(
//          ^ hover: a * b + c, which the device may round only once. // Needs GLSL 4.00 or GL_ARB_gpu_shader5
//              ^ hover: in vec4 gl_FragCoord =>  // The fragment's position in pixels
//                                   ^ hover: const int gl_MaxDrawBuffers = 8
  bool b = subgroupAny(subgroupAdd(1) > 0);
//         ^ hover: Needs GL_KHR_shader_subgroup_vote.
//                     ^ hover: It requires '#extension GL_KHR_shader_subgroup_arithmetic : enable'.
  vec4 c = textureLod(albedo, vec2(gl_VertexIndex), 0.0);
//         ^ hover: gvec4 textureLod(gsampler2D sampler, vec2 P, float lod)|
//         ^ hover: Samples the texture at P, at the given level of detail.
//                                 ^ hover: It is not available in fragment shaders.
}
