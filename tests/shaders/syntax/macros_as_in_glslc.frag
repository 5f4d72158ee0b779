#version 310 es
// A guarded declaration gets the layout that glslc gives it, although the extension would work.
// has: OpMemberDecorate %Data 1 Offset 16
// lacks: 16Bit
#if defined(GL_es_profile) || defined(GL_KHR_memory_scope_semantics) || defined(GL_EXT_nontemporal_keyword)
#error glslc has none of these in this version
#endif
#ifndef GL_EXT_multiview
#error glslc has this one
#endif
precision highp float;
#ifdef GL_EXT_shader_16bit_storage
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) uniform Data { f16vec4 first; vec2 second; };
#else
layout(binding = 0) uniform Data { vec4 first; vec2 second; };
#endif
layout(location = 0) out vec4 color;
void main() { color = vec4(first) + second.xyxy; }
