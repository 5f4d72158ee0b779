#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(set = 5, id = 1) void numbered_set();  // error[intrinsic-argument-kind]: a string
spirv_instruction(set = "GLSL.std.450") void no_opcode();  // error[intrinsic-number-missing]: 'id = N'
spirv_instruction(opcode = 1) void misspelt();  // error[intrinsic-unknown-argument]: 'opcode'
void main() {}
