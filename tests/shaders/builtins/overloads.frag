#version 450
layout(binding = 0) uniform sampler2D flat_texture;
layout(binding = 1, r32f) uniform image2D single_sampled;
void main() {
  uint u = max(1, 2u);
  float f = clamp(1, 0.0, 2) + sqrt(4) + pow(2, 3u);
  double d = min(1.0, 2.0lf);
  vec3 v = mix(ivec3(0), vec3(1), 1);

  int narrowed = max(1, 2u);  // error[initializer-type-mismatch]: uint
  sin(d);                     // error[no-matching-function]: no matching function for call to 'sin(double)'
  clamp(v, vec2(0), 1.0);     // error[no-matching-function]: no matching function
  texture(flat_texture, v);   // error[no-matching-function]: no matching function
  imageSamples(single_sampled);  // error[no-matching-function]: no matching function  // note: takes 'image2D'
  normalise(v);               // error[undeclared-function]: did you mean 'normalize'?
  modf(f, 1.0);               // error[not-an-lvalue]: a constant
}
