// args: --dialect=webgl1
precision mediump float;
uniform int count;
uniform vec4 colors[4];
void bump(inout int value) { ++value; }
void main() {
  for (int i = 0; i < 4; i += 2) { gl_FragColor += colors[i + 1]; }
  for (int i = 0; i < count; ++i) {}  // error: must compare its index with a constant
  for (int i = 1; i < 4; i *= 2) {}  // error: must step its index by a constant
  for (int i = 0; i < 4; ++i) { bump(i); }  // error: only a loop's header can change its index
  while (count > 0) {}  // error: a loop must be a 'for'
  gl_FragColor = colors[count];  // error: this index must be made of constants and loop indices
}
