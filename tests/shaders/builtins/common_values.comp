#version 450
// input: -2.75 3.0 0.5 -7 5
// expect: _ _ _ _ _
// expect: 2.75 -1.0 -3.0 -2.0 -2.0 0.25 0.25 7 -1
// expect: -2.75 0.5 0.5 3.0 0.125 3.0 0.0 1.0 0.5 -7.75
// expect: -0.75 -2.0 -0.6875 2 96.0 5 -7
layout(binding = 0) buffer Data {
  float x, y, h;
  int negative, positive;
  float absolute, signum, floored, ceiled, truncated, fraction, modulus;
  int whole_absolute, whole_signum;
  float least[2], clamped[2], mixed, chosen, steps[2], smoothed, fused;
  float part, whole, significand;
  int exponent;
  float scaled;
  int unsigned_least, signed_least;
};
void main() {
  absolute = abs(x);
  signum = sign(x);
  floored = floor(x);
  ceiled = ceil(x);
  truncated = trunc(x);
  fraction = fract(x);
  modulus = mod(vec2(x), y).y;
  whole_absolute = abs(negative);
  whole_signum = sign(negative);

  vec2 pair = vec2(x, y);
  least = float[](min(pair, h).x, min(pair, h).y);
  clamped = float[](clamp(pair, h, 4.0).x, clamp(pair, h, 4.0).y);
  mixed = mix(vec2(x), vec2(y), h).y;
  chosen = mix(x, y, h > 0.0);
  steps = float[](step(h, pair).x, step(h, pair).y);
  smoothed = smoothstep(0.0, 1.0, vec2(h)).y;
  fused = fma(x, y, h);

  part = modf(x, whole);
  significand = frexp(x, exponent);
  scaled = ldexp(y, positive);
  unsigned_least = int(min(uint(negative), positive));
  signed_least = min(negative, positive);
}
