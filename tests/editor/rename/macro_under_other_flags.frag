#version 450
#ifdef FAST
#define level 0.5
#endif
void main() {
  float gain = 1.0;
//      ^ refuses level: 'level' is already used at macro_under_other_flags.frag:3
}
