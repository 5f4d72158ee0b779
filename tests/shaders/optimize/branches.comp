#version 450
#extension GL_EXT_control_flow_attributes : require
// Known branches fold, small ones become selections, and one marked dont_flatten stays.
// args: -O
// input: 4
// expect: 4 11 5 8
// count: 1 OpSelectionMerge
// count: 1 OpSelect %
// lacks: OpSwitch|OpLoopMerge
layout(binding = 0) buffer Data { int given; int fallen; int chosen; int forked; };
void main() {
  int x = given, key = 1, sum = 0;
  switch (key) {
    case 0: sum += 100;
    case 1: sum += 10;
    case 2: sum += 1; break;
    default: sum = x;
  }
  do { fallen = sum; } while (key == 0);
  if (x > 2) sum = x + 1; else sum = x - 1;
  chosen = sum;
  [[dont_flatten]] if (x > 3) x *= 2;
  forked = x;
}
