#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
// args: --target-env=vulkan1.3 -Wpedantic
// has: %_runtimearr_uchar %\w+ %int_64
// has: %_runtimearr_uchar %\w+ %int_128
// count: 3 OpUntypedAccessChainKHR %_ptr_UniformConstant %_runtimearr_uchar
layout(push_constant) uniform Push { uint start; };
layout(descriptor_heap, heap_offset = 64) uniform texture2D maps[];
layout(descriptor_heap, heap_offset = start) uniform sampler samplers[];
layout(descriptor_heap, heap_offset = 128) buffer Tints { vec4 tint; } tints[];
layout(binding = 0, heap_offset = 256) uniform texture2D bound;  // warning[layout-ignored]: no effect
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2D(maps[1], samplers[0]), vec2(0)) * tints[2].tint; }
