#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
// Each time its declaration runs, a variable is zeroed, whatever it holds and however long it is.
// args: -fzero-initialize --target-env=vulkan1.2
// args: -fzero-initialize --target-env=vulkan1.2 -O
// args: -fzero-initialize --target-env=vulkan1.2 -gV
// input: 9 9 9 9 9 9 9 9
// expect: 0 0 0 0 0 0 0 0
// lacks: OpUndef
layout(constant_id = 0) const int kCount = 3;
layout(buffer_reference) buffer Node { uint value; };
layout(binding = 0) buffer Data { uint seen[]; };
struct Step { Node node; uint depth; };
Step last;
Node unset() { if (seen[8] != 0u) return last.node; }
void main() {
  for (int turn = 0; turn < 2; ++turn) {
    Step steps[kCount];
    uint counts[kCount];
    seen[3 * turn] = uvec2(steps[2].node).x;
    seen[3 * turn + 1] = steps[1].depth;
    seen[3 * turn + 2] = counts[turn];
    steps[2].node = Node(uvec2(16, 0));
    steps[1].depth = 5u;
    counts[1] = 6u;
  }
  seen[6] = uvec2(last.node).y + last.depth;
  seen[7] = uvec2(unset()).x;
}
