#version 450
// Outside fragment shaders, `texture` reads level 0.
// args: -Wall -Werror
// has: OpImageSampleExplicitLod
layout(local_size_x = 4) in;
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) buffer Data { vec4 texel; };
void main() { if (gl_LocalInvocationIndex == 0) texel = texture(map, gl_GlobalInvocationID.xy); }
