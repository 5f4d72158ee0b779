#version 450
// expect: 1 2 2 3 4
layout(binding = 0) buffer Data { int chosen[]; };
int pick(int x) { return 1; }
int pick(float x) { return 2; }
int pick(double x) { return 3; }
int max(bool x, bool y) { return 4; }
void main() {
  chosen[0] = pick(1);
  chosen[1] = pick(1.0);
  chosen[2] = pick(1u);
  chosen[3] = pick(1.0lf);
  chosen[4] = max(max(true, false), 0);
}
