#version 450
// The functions that WGSL lacks, or has only for vectors.
// input: 2.0 -7.5 0.75 3.0 1.0 0.5 -2.0 4.0 0.25 6.0 1.5 -1.0 9.0 2.5 -3.0 5.0
layout(binding = 0) buffer Data { mat4 m; float results[]; };
uint count = 0;
void put(float x) { results[count++] = x; }
void put(vec4 v) { for (int i = 0; i < 4; ++i) { put(v[i]); } }
void put(mat4 whole) { for (int i = 0; i < 4; ++i) { put(whole[i]); } }
struct Pair { float first; vec2 second; };
void main() {
  float a = m[0].x, b = m[0].y, c = m[0].z;
  put(inverse(m)); put(mat4(inverse(mat3(m)))); put(mat4(inverse(mat2(m))));
  put(mat4(outerProduct(m[1].xyz, m[2].xy))); put(matrixCompMult(m, -m) / a);
  put(mod(m[0], a)); put(mod(m[1], m[3]));
  vec4 whole; put(modf(m[0], whole)); put(whole);
  ivec4 exponent; put(frexp(m[3], exponent)); put(vec4(exponent)); put(ldexp(m[1], exponent));
  put(normalize(b)); put(reflect(a, -1.0)); put(refract(-1.0, 1.0, c)); put(faceforward(a, b, c));
  put(dot(a, b)); put(length(b)); put(distance(a, b)); put(atan(a, b));
  put(smoothstep(a, 9.0, m[3])); put(step(c, m[1])); put(mix(m[0], m[1], c)); put(roundEven(m[2]));
  Pair one = Pair(a, vec2(b)), other = Pair(c, vec2(a));
  put((a > b ? one : other).second.x); put(float(one == other)); put((a < b ? m : 2.0 * m)[1]);
}
