#version 460
#extension GL_EXT_buffer_reference2 : require
// args: -O
// count: 3 OpLoopMerge
// count: 1 Volatile\|Aligned
layout(buffer_reference) buffer Flag { uint value; };
layout(push_constant) uniform Push { Flag flag; };
void wait(volatile Flag polled) { while (polled.value == 0u) {} }
void main() {
  wait(flag);
  coherent Flag local = flag;
  while (local.value == 1u) {}
  while (local[1].value == 1u) {}
}
