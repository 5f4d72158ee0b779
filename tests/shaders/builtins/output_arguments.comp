#version 450
// An output is written after the call, once, to an l-value that was evaluated in its turn.
// input: 2.5 0
// expect: _ 2  0.0 0.5  2.0 0.0  3.0 2.0  2.0
layout(binding = 0) buffer Data {
  float x;
  int index;
  float fractions[2], wholes[2];
  vec2 swizzled;
  float converted;
};
void main() {
  float fraction = modf(x, wholes[index++]);
  fractions[index++] = fraction;
  modf(vec2(x, x + 1.0), swizzled.yx);
  frexp(x, converted);
}
