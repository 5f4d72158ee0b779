#version 450
#define LOG(x)
struct Light { float range; };
//                   ^^^^^ definition member
struct Fog { float range; };
#ifdef FAST
const float level = 1.0;
//          ^^^^^ reference
float reach(Light lamp, Fog fog) { return lamp.range + fog.range + level; }
//                                             ^^^^^ reference member
//                                                                 ^^^^^ reference
#else
const float level = 2.0;
//          ^^^^^ definition
#endif
void main() {
  LOG(level)
//    ^^^^^ reference
  gl_FragDepth = Light(level).range;
//                     ^ cursor
//                            ^ cursor member
  int level = 0;
#if 0
  ++level;
#endif
}
