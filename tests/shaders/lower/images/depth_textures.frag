#version 450
// has: (%\w+) = OpTypeImage %float 2D 1 0 0 1 Unknown[^]*%shadows = OpVariable %_ptr_UniformConstant_\w+
// count: 2 OpTypeImage
// count: 2 OpFunction %v4float
layout(binding = 0) uniform texture2D shadows;
layout(binding = 1) uniform texture2D colors;
layout(binding = 2) uniform samplerShadow comparing;
layout(binding = 3) uniform sampler plain;
layout(location = 0) out vec4 color;
vec4 look(texture2D from) { return texture(sampler2D(from, plain), vec2(0)); }
void main() { color = texture(sampler2DShadow(shadows, comparing), vec3(0)) * look(colors) + look(shadows); }
