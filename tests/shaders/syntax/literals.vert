#version 450
void main() {
  int octal = 09;  // error[invalid-number]: '09'
  int wide = 4294967296;  // error[invalid-number]: '4294967296'
  float suffixed = 1f;  // error[invalid-number]: '1f'
  double long_one = 1.0lf + 1.0LF;
  uint all_bits = 0xFFFFFFFFu;
  int also_all_bits = 0xFFFFFFFF;
  float text = "one";  // error[feature-unavailable]: a string requires
}
