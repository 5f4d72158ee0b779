#version 450
// A function works on its caller's array, whole or within a struct.
// opengl: essl310 glsl430
// input: 0 2
// expect: 0 2 30 10 6
// lacks: OpLoad %_(arr|struct)
layout(binding = 0) buffer Data { int from, to, first, last, top; };
struct Stack { int count; int items[3]; };
Stack stack;
void swap(inout int keys[3], int i, int j) { int kept = keys[i]; keys[i] = keys[j]; keys[j] = kept; }
void fill(out int keys[3]) { for (int i = 0; i < 3; ++i) keys[i] = 2 * i + 2; }
void main() {
  int keys[3] = int[](10, 20, 30);
  swap(keys, from, to);
  fill(stack.items);
  swap(stack.items, from, to);
  first = keys[0];
  last = keys[2];
  top = stack.items[0];
}
