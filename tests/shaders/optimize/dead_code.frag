#version 450
#extension GL_ARB_gpu_shader_int64 : require
// Unused work goes, with its resources and capabilities. Outputs and sample shading stay.
// args: -O
// lacks: OpLoopMerge|OpImageSample|Int64|DescriptorSet|Location 3
// has: OpEntryPoint .*%gl_SampleID
// has: Location 1
layout(binding = 0) uniform sampler2D map;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 unwritten;
void main() {
  vec4 sum = vec4(0);
  for (int64_t i = 0; i < gl_SampleID; ++i) sum += texture(map, uv);
  color = vec4(1);
}
