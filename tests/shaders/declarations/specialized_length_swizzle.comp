#version 450
// count: 1 OpTypeArray
layout(constant_id = 0) const int N = 3;
void main() {
  float first[N];
  float second[N.x] = first;
}
