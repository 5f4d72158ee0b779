#version 450
// specialize: 0 3
// expect: 3
layout(constant_id = 0) const int N = 2;
const int M = N;
layout(binding = 0) buffer Data { int result; };
int count(int items[M]) { return items.length(); }
void main() {
  int items[N];
  result = count(items);
}
