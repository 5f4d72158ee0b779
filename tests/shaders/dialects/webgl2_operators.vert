#version 300 es
// args: --dialect=webgl2
uniform bool flag;
void nothing() {}
void main() {
  float first[2], second[2];
  first = flag ? first : second;  // error[webgl-operand]: '?:' cannot take 'float[2]'
  nothing(), nothing();  // error[webgl-operand]: ',' cannot take 'void'
}
