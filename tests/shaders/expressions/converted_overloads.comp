#version 450
// Overloads of several shapes, some declared after a call that needed a conversion.
// expect: 1 2 3 4 2
layout(binding = 0) buffer Data { int at[]; };
struct A { int v; };
struct B { int v; };
int pick(A a, double x) { return 1; }
int pick(B b, float x) { return 2; }
int pick(A a, vec2 x) { return 3; }
int early() { return pick(A(0), 1); }
int pick(A a, float x) { return 4; }
void main() {
  at[0] = early();
  at[1] = pick(B(0), 1);
  at[2] = pick(A(0), ivec2(1));
  at[3] = pick(A(0), 1);
  at[4] = pick(B(0), 1u);
}
