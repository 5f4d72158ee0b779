#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_samplerless_texture_functions : require
// args: --target-env=vulkan1.3
// With sizes given, every offset is known: count at 0, two textures at 32, weight at 96.
// has: OpMemberDecorateIdEXT %Fixed 1 OffsetIdEXT %uint_32
// has: OpMemberDecorateIdEXT %Fixed 2 OffsetIdEXT %uint_96
// has: OpMemberDecorate %Fixed 3 RowMajor
// has: OpMemberDecorateIdEXT %Samplers 1 OffsetIdEXT %uint_8
// has: OpConstantSizeOfEXT
// has: OpUntypedAccessChainKHR %_ptr_UniformConstant %_runtimearr_uchar %\w+ %int_1024
layout(push_constant) uniform Push { uint start; };
layout(buffer_type) buffer Totals { vec4 total; };
struct Flags { bool is_on; float scale[2]; };
struct Material { Flags flags; texture2D albedo; Totals totals; };
layout(heap_offset = 1024) resourceheap Fixed {
  uint count;
  layout(descriptor_size = 32) texture2D pictures[2];
  float weight;
  layout(row_major) mat2 turn;
} fixed_part;
layout(heap_offset = start) resourceheap Scene {
  layout(buffer_reference) buffer { float bias; } extra;
  Material materials[];
} scene;
layout(std430) samplerheap Samplers { float level; vec2 at; sampler nearest; };
void main() {
  Flags flags = scene.materials[fixed_part.count].flags;
  vec4 texel = textureLod(sampler2D(scene.materials[1].albedo, nearest), fixed_part.turn[1], 0);
  if (flags.is_on) {
    scene.materials[2].totals.total += texel * scene.extra.bias + texelFetch(fixed_part.pictures[1], ivec2(0), 0);
  }
}
