#version 460
#extension GL_ARM_tensors : require
#extension GL_EXT_bfloat16 : require
// args: --target-env=vulkan1.3
layout(binding = 0) readonly uniform tensorARM<float, 1> line;
layout(binding = 1) uniform tensorARM<bfloat16_t, 1> halves;
void main() {
  float value;
  int whole;
  uint at[1];
  tensorWriteARM(line, at, value);  // error: a tensor that is not 'readonly'
  tensorReadARM(line, uint[](0, 0), value);  // error: a 'uint[1]' for a tensor of rank 1
  tensorReadARM(line, at, whole);  // error: a 'float' or a sized array of them
  tensorReadARM(line, at, value, gl_TensorOperandsOutOfBoundsValueARM);  // error: one 'float' after
  tensorReadARM(line, at, value, gl_TensorOperandsOutOfBoundsValueARM, value);  // error: to be a constant
  tensorReadARM(line, at, value, 0, 1.0);  // error: no arguments after these operands
  tensorReadARM(line, at, value, 4);  // error: a mask of the 'gl_TensorOperands' constants
  tensorWriteARM(halves, at, bfloat16_t(1));  // error: GL_ARM_tensors_bfloat16
  tensorSizeARM(line, 1);  // error: below the tensor's rank
}
