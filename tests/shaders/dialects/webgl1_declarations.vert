// args: --dialect=webgl1
attribute vec4 position;
uniform vec4 offsets[4];
uniform int chosen;
vec4 from_uniform = offsets[0] * 2.0;
vec4 from_attribute = position;  // error[webgl-global-initializer]: can use only constants, uniforms and other globals
float webgl_private;  // error[webgl-reserved-name]: WebGL reserves names
struct A { float x; };
struct B { A a; };
struct C { B b; };
struct D { C c; };
struct E { D d; };  // error[webgl-struct-nesting]: structs can nest at most 4 deep
void main() { gl_Position = offsets[chosen]; }
