// args: --dialect=webgl1
precision mediump float;
uniform int count;
uniform vec4 colors[4];
void bump(inout int value) { ++value; }
void main() {
  for (int i = 0; i < 4; i += 2) { gl_FragColor += colors[i + 1]; }
  for (int i = 0; i < count; ++i) {}  // error[webgl-loop-condition]: must compare its index with a constant
  for (int i = 1; i < 4; i *= 2) {}  // error[webgl-loop-step]: must step its index by a constant
  for (int i = 0; i < 4; ++i) { bump(i); }  // error[webgl-loop-index-written]: only a loop's header can change its index
  while (count > 0) {}  // error[webgl-loop-form]: a loop must be a 'for'
  gl_FragColor = colors[count];  // error[webgl-index]: this index must be made of constants and loop indices
}
