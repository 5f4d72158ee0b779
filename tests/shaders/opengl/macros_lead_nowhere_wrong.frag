#version 450
// args: --dialect=gl
// args: --dialect=gl -fgl-extensions=GL_ARB_bindless_texture,GL_KHR_shader_subgroup_vote,GL_ARB_shader_precision
#if defined(GL_ARB_bindless_texture) || defined(GL_EXT_shader_framebuffer_fetch)
#error these need more than a Vulkan host has agreed to
#endif
#if defined(GL_KHR_shader_subgroup_vote) || defined(GL_EXT_mesh_shader)
#error these need a later SPIR-V
#endif
#if defined(GL_EXT_shader_subgroup_extended_types_int8) || defined(GL_EXT_shader_subgroup_extended_types_int64)
#error so do the functions that these add types to
#endif
#if defined(GL_EXT_shared_memory_block) || defined(GL_KHR_cooperative_matrix) || defined(GL_EXT_shader_quad_control)
#error these can be enabled, but not used
#endif
#if GL_ARB_shader_precision != 1
#error this needs nothing
#endif
// color: 1 1 1 1
out vec4 color;
void main() { color = vec4(1); }
