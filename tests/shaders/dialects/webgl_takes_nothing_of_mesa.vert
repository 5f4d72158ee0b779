// args: --dialect=webgl1
attribute float a;;  // error[feature-unavailable]: an extra ';'
void main() {
  gl_Position.x = 1.0f;  // error[feature-unavailable]: this suffix
  gl_Position.y = float(min(1, 2));  // error[feature-unavailable]: this overload of 'min'
}
