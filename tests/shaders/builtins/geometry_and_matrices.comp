#version 450
// input: 3.0 4.0
// expect: _ _  5.0 25.0 12.0 0.8 -7.0 -4.0 -3.0  16.0 8.0 4.0 -7.0 0.5714 1 0
layout(binding = 0) buffer Data {
  vec2 v;
  float results[13];
};
void main() {
  results[0] = length(v);
  results[1] = dot(v, v);
  results[2] = dot(v.x, v.y);
  results[3] = normalize(v).y;
  results[4] = cross(vec3(v, 0), vec3(v.yx, 0)).z;
  results[5] = reflect(v, vec2(0, 1)).y;
  results[6] = faceforward(v, v, v).x;

  mat2 m = mat2(v, v.yx);
  results[7] = matrixCompMult(m, m)[1][0];
  results[8] = outerProduct(v, vec3(0, 1, 2))[2][1];
  results[9] = transpose(mat3x2(v, 0, 0, 0, 0))[1][0];
  results[10] = determinant(m);
  results[11] = inverse(m)[0][1];
  results[12] = intBitsToFloat(int(any(lessThan(v, vec2(3.5))) && !all(equal(v, v.xx))));
}
