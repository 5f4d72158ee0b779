#version 450
// A debugger still sees the inlined calls, and the values of promoted variables.
// args: -O -gV
// input: 3
// expect: 3 49
// has: DebugInlinedAt %uint_15 %\w+ %\w+$
// has: DebugInlinedAt %uint_19 %\w+$
// has: DebugValue
// count: 1 DebugFunctionDefinition
// lacks: OpFunctionCall|DebugDeclare
layout(binding = 0) buffer Data { int given; int result; };
int square(int x) { return x * x; }
int outer(int x) {
  int shifted = x + 4;
  return square(shifted);
}
void main() {
  int value = given;
  result = outer(value);
}
