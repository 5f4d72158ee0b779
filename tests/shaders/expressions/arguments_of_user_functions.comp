#version 460
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
// args: --target-env=vulkan1.3
spirv_instruction(id = 81) float part(vec2 whole, spirv_literal int index);
struct Material { texture2D albedo; };
resourceheap Heap { Material material; } heap;
void shade(Material material) {}
void main() {
  int index = 1;
  part(vec2(1), index);  // error[spirv-literal-not-constant]: must be a constant
  shade(heap.material);  // error[heap-struct-passed]: out of its heap
}
