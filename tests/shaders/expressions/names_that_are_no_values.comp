#version 450
struct Point { float x; };
layout(binding = 0) buffer Data { float values[]; };
layout(binding = 1) uniform texture2D picture;
layout(binding = 2) uniform sampler filtering;
void helper() {}
void take(sampler2D combined) {}
void main() {
  float a = helper;  // error[function-as-value]: is a function; it needs arguments
  float b = a.length();  // error[no-length]: has no 'length()'
  int c = values.size();  // error[unknown-method]: 'length' is the only method
  mat2 d = mat2(mat2(1), 1.0);  // error[matrix-argument-not-alone]: must be the only argument
  take(sampler2D(picture, filtering));  // error[constructed-sampler-passed]: only to a built-in function
  texture(sampler2D(filtering, picture), vec2(0));  // error[invalid-sampler-constructor]: is made from a 'texture2D' and a 'sampler'
  values = values;  // error[unsized-array-used]: whose size is not known
  switch (1) { case 1.0: break; }  // error[constant-integer-required]: must be a constant integer
  discard;  // error[jump-in-wrong-stage]: only in fragment shaders
}
