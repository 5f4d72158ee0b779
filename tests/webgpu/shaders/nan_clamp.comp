#version 450
// Of a NaN and a number, these give the number. WGSL's own functions need not.
// args: -fnan-clamp
// input: nan 2.0 -3.0 5.0
layout(binding = 0) buffer Data { vec4 given; vec4 results[]; };
void main() {
  float nan = given.x;
  results[0] = min(given, given.wzyx);
  results[1] = max(given, given.wzyx);
  results[2] = clamp(given, -1.0, 3.0);
  results[3] = clamp(given, nan, 3.0);
  results[4] = clamp(given, -1.0, nan);
  results[5] = vec4(min(nan, 1.0), max(1.0, nan), clamp(nan, 0.0, 1.0), clamp(given.y, nan, nan));
}
