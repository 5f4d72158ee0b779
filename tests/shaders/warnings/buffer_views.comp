#version 450
// One buffer may be seen as two types, and a shader may give all its buffers second names.
// args: -Wall -Werror
// args: -Wall -Werror -DTHROUGHOUT
// has: OpEntryPoint
layout(binding = 0) buffer Words { uint words[]; };
layout(binding = 0) buffer Floats { float floats[]; };
layout(binding = 1) buffer Source { float source[]; };
layout(binding = 1) buffer Target { float target[]; };
void main() {
  words[0] = uint(floats[1]);
#ifdef THROUGHOUT
  target[0] = source[1];
#endif
}
