#version 450
// args: --dialect=gl
void main() {
  gl_MatrixUseA;  // error[builtin-unavailable]: 'gl_MatrixUseA'
  packUint2x32(uvec2(1));  // error[feature-unavailable]: 'packUint2x32'
}
