#version 430
// args: --dialect=gl
// args: --dialect=relaxed
// args: --dialect=gl --target-env=vulkan1.3 -gV
// The buffer has binding 0, so the default block gets 1, where the input is.
// input: 7 0 0 1  1.5 0 0 0  2.5 0 0 0  0 0 0 0  1.0 2.0 0 0  3.0 4.0 0 0  5
// expect: 7 1 2.5 4.0 1
// has: OpMemberDecorate %gl_DefaultUniformBlock 1 Offset 8
// lacks: UniformConstant
layout(local_size_x = 1) in;
struct Pair { float values[2]; bool is_spare; };
uniform int count;
uniform bvec2 flags;
uniform Pair pair;
uniform mat2 turn;
uniform bool is_last = false;
layout(std430, binding = 0) buffer Data { int whole; uint truth; float part; float corner; uint last; };

float last_of(Pair copy) { return copy.is_spare ? 0.0 : copy.values[count - 6]; }

void main() {
  whole = count;
  truth = uint(flags == bvec2(false, true));
  part = last_of(pair);
  corner = turn[1][1];
  last = uint(is_last == true);
}
