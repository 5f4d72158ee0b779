#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
// args: --target-env=vulkan1.1
// args: --target-env=vulkan1.3
// count: 1 BuiltIn ResourceHeapEXT
// count: 1 BuiltIn SamplerHeapEXT
// has: ArrayStrideIdEXT %uint_64
// has: OpTypeBufferEXT Uniform
// has: OpBufferPointerEXT %_ptr_StorageBuffer_Items
// has: OpUntypedImageTexelPointerEXT
// has: OpFunctionParameter %_ptr_UniformConstant\n
// lacks: Binding|RuntimeDescriptorArray
layout(descriptor_heap) uniform texture2D textures[][2];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, descriptor_stride = 64, r32ui) uniform uimage2D counters[];
layout(descriptor_heap) uniform Tint { vec4 tint; } tints[];
layout(descriptor_heap) readonly buffer Items { float items[]; } lists[];
layout(location = 0) flat in uint index;
layout(location = 0) out vec4 color;
vec4 look_up(texture2D picture, sampler filtering) { return texture(sampler2D(picture, filtering), vec2(0)); }
void main() {
  color = look_up(textures[nonuniformEXT(index)][1], samplers[3]) * tints[nonuniformEXT(index)].tint;
  color.x += lists[2].items[lists[2].items.length() - 1];
  imageAtomicAdd(counters[index], ivec2(0), 1u);
}
