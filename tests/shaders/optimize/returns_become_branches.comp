#version 450
// Guards, arms that both return, and a return from a selection that is left in two ways.
// args: -O
// input: 1 5 -3
// expect: 1 5 -3  10 6 0  2 -1 7
// lacks: OpSwitch|OpFunctionCall|OpLoopMerge
layout(binding = 0) buffer Data { int given[3]; int guarded[3]; int nested[3]; };
int guard(int x) {
  if (x < 0) return 0;
  if (x < 2) return x * 10; else return x + 1;
}
void nest(int x, out int result) {
  result = -1;
  if (x > 0) {
    if (x > 4) return;
    result = 0;
  }
  if (x < 0) { result = 7; return; }
  result += 2;
}
void main() {
  guarded = int[](guard(given[0]), guard(given[1]), guard(given[2]));
  nest(given[0], nested[0]);
  nest(given[1], nested[1]);
  nest(given[2], nested[2]);
}
