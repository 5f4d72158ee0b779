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
  tensorWriteARM(line, at, value);  // error[tensor-access-forbidden]: a tensor that is not 'readonly'
  tensorReadARM(line, uint[](0, 0), value);  // error[tensor-coordinates-type]: a 'uint[1]' for a tensor of rank 1
  tensorReadARM(line, at, whole);  // error[tensor-data-type]: a 'float' or a sized array of them
  tensorReadARM(line, at, value, gl_TensorOperandsOutOfBoundsValueARM);  // error[tensor-operands-invalid]: one 'float' after
  tensorReadARM(line, at, value, gl_TensorOperandsOutOfBoundsValueARM, value);  // error[argument-not-constant]: to be a constant
  tensorReadARM(line, at, value, 0, 1.0);  // error[tensor-operands-invalid]: no arguments after these operands
  tensorReadARM(line, at, value, 4);  // error[tensor-operands-invalid]: a mask of the 'gl_TensorOperands' constants
  tensorWriteARM(halves, at, bfloat16_t(1));  // error[feature-unavailable]: GL_ARM_tensors_bfloat16
  tensorSizeARM(line, 1);  // error[tensor-dimension-out-of-range]: below the tensor's rank
}
