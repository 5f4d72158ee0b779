#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : warn
int64_t warned;  // warning[extension-used]: GL_EXT_shader_explicit_arithmetic_types_int64
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : disable
float int64_t;
void main() {}
