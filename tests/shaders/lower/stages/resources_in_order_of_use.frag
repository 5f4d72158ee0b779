#version 450
// Initialisers come first, then the functions as they are defined, then what nothing uses.
// has: %d = OpVariable[\s\S]*%c = OpVariable[\s\S]*%e = OpVariable[\s\S]*%b = OpVariable[\s\S]*%a = OpVariable
layout(binding = 0) uniform sampler2D a;
layout(binding = 1) uniform sampler2D b;
layout(binding = 2) uniform sampler2D c;
layout(binding = 3) uniform sampler2D d;
layout(binding = 4) uniform sampler2D e;
layout(location = 0) out vec4 color;
vec4 never_called() { return texture(a, vec2(0)); }
vec4 defined_last();
vec4 defined_first() { return texture(c, vec2(0)); }
vec4 base = texture(d, vec2(0));
void main() { color = defined_last() + texture(e, vec2(0)) + defined_first() + base; }
vec4 defined_last() { return texture(b, vec2(0)); }
