#version 460
#extension GL_ARM_tensors : require
// args: --target-env=vulkan1.3
// has: OpTypeTensorARM %float %uint_2
// has: OpTensorReadARM %_arr_float_uint_4 %\w+ %\w+ NontemporalARM\|OutOfBoundsValueARM %float_9
// has: OpTensorWriteARM %\w+ %\w+ %\w+\n
// has: OpTensorQuerySizeARM %uint %\w+ %uint_1
layout(binding = 0) uniform tensorARM<float, 2> planes[2];
uint width(readonly tensorARM<float, 2> plane) { return tensorSizeARM(plane, 1); }
void main() {
  float run[4];
  tensorReadARM(planes[0], uint[](0, width(planes[0])), run,
                gl_TensorOperandsNonTemporalARM | gl_TensorOperandsOutOfBoundsValueARM, 9.0);
  tensorWriteARM(planes[1], uint[](1, 2), run[3]);
}
