#version 310 es
#extension GL_KHR_shader_subgroup_basic : enable
void main() {
  gl_
//   ^ offers: gl_VertexIndex gl_Position gl_MaxDrawBuffers subgroupElect texture highp sampler2D
//   ^ omits: gl_FragCoord gl_VertexID dFdx subgroupAdd textureQueryLod double sampler1D fma attribute
}
