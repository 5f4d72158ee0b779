#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_samplerless_texture_functions : require
// args: --target-env=vulkan1.3
layout(descriptor_heap) uniform sampler2D combined[];  // error[heap-element-type]: a heap cannot hold a 'sampler2D'
layout(descriptor_heap) uniform texture2D single;  // error[heap-needs-array]: only an array can have 'descriptor_heap'
layout(descriptor_heap, binding = 0) uniform sampler bound[];  // error[heap-with-binding]: cannot be combined with 'set' or 'binding'
layout(descriptor_stride = 64, binding = 0) uniform sampler strided[2];  // error[descriptor-stride-without-heap]: needs 'descriptor_heap'
layout(descriptor_heap, descriptor_stride = 24) uniform sampler odd[];  // error[layout-power-of-two]: must be a power of two
layout(buffer_type) uniform Constants { float scale; };
layout(buffer_type) buffer Named { float value; } named;  // error[buffer-type-has-instance]: is only a type
uniform Constants loose;  // error[buffer-type-outside-heap]: only a 'resourceheap' can hold a 'Constants'
layout(binding = 1) buffer Data { uint start; };
layout(heap_offset = start) resourceheap Moving { uint unused; } moving;  // error[heap-offset]: a constant or a read-only variable
struct Pair { texture2D picture; sampler filtering; };
resourceheap Mixed { Pair pair; } mixed;  // error[heap-element-type]: a 'resourceheap' cannot hold a 'sampler'
resourceheap Many { uint count; } many[2];  // error[block-cannot-be-array]: cannot be an array
resourceheap Heap { Constants constants; uint words[]; } heap;
void main() {
  heap.words[0] = 1;  // error[write-to-read-only]: a heap is read-only
  heap.constants.scale = 1;  // error[write-to-read-only]: it is a uniform
  heap.words.length();  // error[length-unknowable]: has no length
}
