#version 450
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_control_flow_attributes : require
spirv_instruction(id = 0) void nothing() {}  // error[instruction-has-body]: a body
void any_count(int first, ...);  // error[variadic-needs-instruction]: '...'
void main() {
  [[unroll(4)]] for (int i = 0; i < 4; ++i) {}  // warning[attribute-arguments]: no arguments
}
