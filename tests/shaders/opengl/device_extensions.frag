#version 100
// args: --dialect=gl "-fgl-extensions=GL_OES_vertex_array_object GL_OES_standard_derivatives"
// args: --dialect=webgl1 -fgl-extensions=none -fgl-extensions=GL_OES_standard_derivatives
#extension GL_OES_standard_derivatives : require
#extension GL_EXT_frag_depth : require  // error[extension-not-supported]: GL_EXT_frag_depth
#if defined(GL_EXT_shader_texture_lod) || !defined(GL_OES_standard_derivatives)
#error the macros follow the list
#endif
void main() {}
