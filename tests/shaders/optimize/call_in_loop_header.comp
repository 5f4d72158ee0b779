#version 450
// Calls with control flow of their own: one in a test is inlined, and one in a step is not.
// args: -O
// input: 20
// expect: 20 35
// count: 1 OpFunctionCall
layout(binding = 0) buffer Data { int limit; int sum; };
bool goes_on(int i) {
  if (i < 0) return false;
  return i < limit;
}
int next(int i) {
  while (true) {
    if (++i % 5 == 0 && i != 10) return i;
    if (i == 14) return i;
  }
}
void main() {
  for (int i = 1; goes_on(i); i = next(i)) sum += i;
}
