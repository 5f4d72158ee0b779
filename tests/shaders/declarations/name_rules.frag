#version 450
struct Light { float power; };
layout(binding = 0) uniform Scene { float time; } scene;
float value;
void helper() {}
struct Empty {};  // error[no-members]: at least one member
struct Outer { struct Inner { float x; } inner; };  // error[struct-defined-in-struct]: inside a struct
value other;  // error[not-a-type]: 'value'
precise value, Light;  // error[type-as-value]: 'Light'
void main() {
  value = Scene;  // error[block-name-as-value]: 'Scene'
  value = helper;  // error[function-as-value]: 'helper'
}
