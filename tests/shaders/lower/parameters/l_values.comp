#version 450
// expect: 0 5 0  1   2.0 0.0 1.0 0.0   6.0   1 0 8
layout(binding = 0) buffer Data { int slots[3]; int index; vec4 lanes; float widened; bool flag; bool other; int member; };
struct Pair { int first; int second; };

void five(out int x) { x = 5; }
void two(out vec2 v) { v = vec2(1, 2); }
void six(out int x) { x = 6; }
void flip(inout bool b) { b = !b; }
void double_second(inout Pair p) { p.second *= 2; }

void main() {
  // The index is evaluated once, before the call.
  five(slots[++index]);
  two(lanes.zx);
  six(widened);
  flip(flag);
  Pair pairs[2] = {{1, 2}, {3, 4}};
  double_second(pairs[index]);
  member = pairs[1].second;
}
