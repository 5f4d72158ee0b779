#version 450
#ifdef SHADOWS // note: those lines depend on this directive
float shadow(vec3 at) { return 1; } // note: 'shadow' is defined here, in lines that are skipped
it's not "GLSL
#endif
#if 1
#else // note: those lines depend on this directive
#define TAPS 4 // note: 'TAPS' is defined here
#endif
layout(binding = 0) uniform Settings {
  float gain;
#if 0
  float bias; // note: 'bias' is defined here
#endif
};
void main() {
#if defined(FOG)
  float fog = 1; // note: 'fog' is defined here
#endif
  shadow(vec3(0)); // error[undeclared-function]: 'shadow'
  int taps = TAPS; // error[undeclared-identifier]: 'TAPS'
  float sum = bias; // error[undeclared-identifier]: 'bias'
  sum += fog; // error[undeclared-identifier]: 'fog'
}
