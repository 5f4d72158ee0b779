#version 450
#extension GL_NV_sample_mask_override_coverage : require
// args: -Wpedantic
// has: %gl_SampleMask = OpVariable .* Output
layout(override_coverage) int gl_SampleMask[];  // warning[builtin-storage]: must stay 'out'
void main() { gl_SampleMask[0] = 1; }
