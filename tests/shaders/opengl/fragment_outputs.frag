#version 100
// args: --dialect=gl
// color: 0.25 0.5 0.75 1
// has: OpDecorate %gl_FragData Location 0
// has: %gl_FragData = OpVariable %_ptr_Output__arr_v4float_uint_1 Output
void main() { gl_FragData[0] = vec4(0.25, 0.5, 0.75, 1); }
