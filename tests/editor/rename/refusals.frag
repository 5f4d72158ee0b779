#version 450
#extension GL_EXT_debug_printf : require
// args: -DOUTSIDE=1 -DFLAGGED=flagged
#define LIMIT 4
#define SIZED(name) float name##_size = 1.0
#define SHOW(v) debugPrintfEXT(#v)
#define SHIFT(a) (a + offset)
//            ^ refuses offset: the meaning of 'offset' at refusals.frag:6
struct Light { float range; };
//                   ^ refuses reach: the 'range' at refusals.frag:24 is not compiled
struct Fog { float range; };
float outer = 1.0, flagged;
//    ^ refuses inner: the meaning of 'inner' at refusals.frag:15
//    ^ refuses LIMIT: it would cause an error
//    ^ refuses sampler2D: 'sampler2D' is a keyword
//    ^ refuses gl_Outer: are reserved
//    ^ refuses 2x: '2x' is not an identifier
//    ^ refuses later: 'later' is already used at refusals.frag:24
//                 ^ refuses other: the compiler's flags name 'flagged' too
float widen(float x) { return x; }
float narrow(int x) { return 0.0; }
//    ^ refuses widen: the meaning of 'widen' at refusals.frag:16
void main() {
//   ^ refuses start: 'main' is the entry point
  SIZED(tile);
  float inner = 2.0, shown = 3.0;
//                   ^ refuses seen: a string that a macro makes
  gl_FragDepth = outer + inner + tile_size;
//^ refuses depth: 'gl_FragDepth' is built in
//                               ^ refuses size: a macro builds the name 'tile_size' with '##'
  gl_FragDepth += widen(1) + OUTSIDE + FLAGGED;
//                           ^ refuses INSIDE: the compiler's flags name 'OUTSIDE' too
  gl_FragDepth += sin(gl_FragCoord.x);
//                ^ refuses sine: 'sin' is built in
//                                 ^ refuses y: 'x' is built in
#define BOTH(v) SHOW(v), gl_FragDepth += v
  BOTH(shown);
  gl_FragDepth += 1.0;
//                ^ refuses one: there is no declared name here

#ifdef NEVER
//     ^ refuses ALWAYS: 'NEVER' is not defined in any of these files
  // Nothing says what `unknown` is.
  later = unknown.range;
#endif
}
