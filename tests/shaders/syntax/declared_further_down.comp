#version 450
void main() {
  Light light; // error[unknown-type]: 'Light'
  helper(); // error[undeclared-function]: 'helper'
  float a = gain; // error[undeclared-identifier]: 'gain'
  float b = SCALE; // error[undeclared-identifier]: 'SCALE'
  float c = later; // error[undeclared-identifier]: 'later'
  float later; // note: 'later' is declared further down
}
struct Light { float power; }; // note: 'Light' is declared further down
void helper() {} // note: 'helper' is declared further down
float gain; // note: 'gain' is declared further down
#define SCALE 2 // note: the macro 'SCALE' is defined further down
