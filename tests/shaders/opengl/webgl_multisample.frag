#version 300 es
// args: --dialect=webgl2
// has: OpDecorate %shade Sample
// has: InterpolateAtSample
// has: BuiltIn SampleMask
#extension GL_OES_sample_variables : require
#extension GL_OES_shader_multisample_interpolation : require
precision highp float;
sample in vec4 shade;
out vec4 color;
void main() {
  color = shade + interpolateAtSample(shade, gl_NumSamples - 1 - gl_SampleID);
  gl_SampleMask[0] = gl_SampleMaskIn[0] & gl_MaxSamples;
}
