#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
// args: --target-env=vulkan1.2
// args: --target-env=vulkan1.2 -gVS
// expect: 321 3
// has: OpTypeForwardPointer
// lacks: ^OpExtension .SPV_KHR_relaxed_extended_instruction
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; int value; };
layout(buffer_reference) buffer Result { int digits; int count; };
layout(push_constant) uniform Push { uint64_t start; };

void prepend(inout Node head, int value) {
  Node node = Node(start + 16 * value);
  node.next = head;
  node.value = value;
  head = node;
}

void main() {
  // The list does not end in a null, which lavapipe would load through once the loop is over.
  Node head = Node(start);
  for (int value = 1; value <= 3; ++value) {
    prepend(head, value);
  }
  Result result = Result(start);
  for (Node node = head; uint64_t(node) != start; node = node.next) {
    result.digits = result.digits * 10 + node.value;
    ++result.count;
  }
}
