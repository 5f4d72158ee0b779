// args: --dialect=gl -std=100
precision mediump float;
float hides(float x) { float x = 1.0; return x; }
void main() {
  float converted = 1;  // error[initializer-type-mismatch]: cannot initialize 'float' with 'int'
  int bits = 1 << 2;  // error[feature-unavailable]: operator '<<' requires ESSL 3.00
  float suffixed = 1.0f;  // As Mesa takes it.
  mat2x3 oblong;  // error[feature-unavailable]: 'mat2x3' requires ESSL 3.00
  gl_FragColor = vec4(0);
  gl_FragData[0] = vec4(0);  // error[fragment-outputs-mixed]: cannot write both 'gl_FragColor' and 'gl_FragData'
}
