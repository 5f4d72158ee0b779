#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
// args: --target-env=opengl
// has: (%\d+) = OpFConvert %v2float[^]*OpImageSampleExplicitLod %v4half \S+ \1 Lod
layout(binding = 0) uniform f16sampler2D tex;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;
void main() { color = textureLod(tex, f16vec2(at), 1.0hf); }
