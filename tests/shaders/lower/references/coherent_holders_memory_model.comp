#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference2 : require
// args: --target-env=vulkan1.2
// has: OpStore %\w+ %uint_11 Aligned\|MakePointerAvailable\|NonPrivatePointer 4 %uint_5
// has: OpStore %\w+ %uint_12 Aligned\|MakePointerAvailable\|NonPrivatePointer 4 %uint_2
// has: OpStore %\w+ %uint_13 Volatile\|Aligned
// has: OpStore %\w+ %uint_14 Aligned 4
layout(buffer_reference, buffer_reference_align = 4) buffer Cell { uint value; };
layout(binding = 0) uniform Roots { coherent Cell wide; workgroupcoherent Cell near[2]; Cell plain; };
layout(binding = 1) buffer Live { volatile Cell watched; };
void main() {
  wide.value = 11u;
  (near[1] + 1).value = 12u;
  watched.value = 13u;
  plain.value = 14u;
}
