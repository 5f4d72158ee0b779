#version 460
#extension GL_EXT_buffer_reference : require
// Only a `const` matrix or reference is passed by value. The callee changes its own copy.
// args: --target-env=vulkan1.2
// count: 4 OpFunctionParameter %_ptr_Function_
// count: 1 OpFunctionParameter %mat2
// input: 0 0 0 7.0
// expect: 9.0 2.0 7.0
layout(buffer_reference) buffer Floats { float at[]; };
layout(push_constant) uniform Push { Floats floats; };
struct Frame { mat2 axes; };
float change(mat2 m, Frame frame, mat2 many[1], const mat2 same) {
  m[0][0] += 1.0;
  return m[0][0] + frame.axes[0][0] + many[0][1][1] + same[0][0];
}
float read(Floats from) { return from.at[3]; }
void main() {
  mat2 m = mat2(2);
  floats.at[0] = change(m, Frame(m), mat2[](m), m);
  floats.at[1] = m[0][0];
  floats.at[2] = read(floats);
}
