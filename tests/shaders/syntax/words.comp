#version 450
void main() {
  flaot x = 1.0;  // error[unknown-type]: unknown type 'flaot'; did you mean 'float'?
  x += 1.0;
  int sample = 1;  // error[keyword-as-name]: 'sample' is a keyword, so it cannot be a name
  sample += 1;
  float half = 0.5;  // error[keyword-as-name]: 'half' is a reserved word, so it cannot be a name
  half *= 2.0;
  float16_t small;  // error[feature-unavailable]: 'float16_t' requires '#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable'
  float16_t again;
  demote;  // error[feature-unavailable]: 'demote' requires '#extension GL_EXT_demote_to_helper_invocation : enable'
  // error[jump-in-wrong-stage]@-1: only in fragment shaders
  int price = 3 @ 4;  // error[stray-character]: the character '@' cannot be used outside a comment
  float cast_in_c = (float)price;  // error[feature-unavailable]: a cast in the style of C requires
}
