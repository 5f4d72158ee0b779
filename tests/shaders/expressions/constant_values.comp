#version 450
// expect: 3 6 2.0 1 7 0 16
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
struct Pair { int first; vec2 second; };
layout(buffer_reference, buffer_reference_align = 8) buffer Node { vec3 position; };
layout(binding = 0) buffer Data { int a, b; float c; int d, e, f, g; };
const Pair kPairs[] = {Pair(1, vec2(1, 2)), {2, {3, 4}}, Pair(3, vec2(5))};
const mat2 kTurn = mat2(0, 1, -1, 0);
const int kNodeBytes = int(uint64_t(Node(uint64_t(0)) + 1));
void main() {
  float sized[kPairs.length() * kPairs[1].first];
  a = kPairs.length();
  b = sized.length();
  c = (kTurn * kPairs[0].second).yx.x * 2.0;
  d = int(kPairs[2] == Pair(3, vec2(5, 5)));
  e = -7 / -1;
  f = 1 << 31 << 1;
  g = kNodeBytes;
}
