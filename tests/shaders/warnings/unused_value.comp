#version 450
// args: -Wall
#define LOG(value) (value)
#define KEEP(value) value
#define CHECK(value) value == 1
#define TRACE KEEP
layout(binding = 0) buffer Data { int n; float x; vec3 v; };
int next() { return n++; }
void main() {
  n == 1; // warning[unused-value]: this expression has no effect // note@0: use '=' to assign
  normalize(v); // warning[unused-value]: no effect // note@0: 'normalize' returns its result
  v.x; // warning[unused-value]: no effect
  n + next(); // warning[unused-value]: the value of this expression is not used
  for (int i = 0; i < n; i + 1) break; // warning[unused-value]: no effect
  v *= (0.3, 0.6, 0.1); // warning[unused-value]: no effect
  n = 1, x; // warning[unused-value]: no effect

  int i = 0;
  i; // warning[unused-value]: no effect

  for (i; i < n; ++i) if (i > 2) ++x; else i;
  LOG(n);
  KEEP(n);
  KEEP(KEEP(n) + KEEP(i));
  CHECK(n);
  TRACE(n);
  n + KEEP(i); // warning[unused-value]: no effect
  KEEP(n) + i; // warning[unused-value]: no effect
  next();
  n > 0 && next() > 0;
  n > 0 ? n++ : n--;
  n = 1, x = 2;
  modf(x, v.x);
  atomicAdd(n, 1);
}
