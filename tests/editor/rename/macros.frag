#version 450
layout(push_constant) uniform Push { float GAIN; } params;
//                                         ^^^^ definition member
#ifndef GAIN
//      ^^^^ reference macro
#define GAIN params.GAIN
//      ^^^^ definition macro
//                  ^ cursor member
#endif
#define SQUARE(x) ((x) * (x))
//             ^ definition parameter
//                  ^ cursor parameter
//                        ^ reference parameter
#define UNUSED (params.GAIN * 2.0)
//                     ^^^^ reference member
void main() {
#if defined(GAIN)
//          ^^^^ reference macro
  float x = SQUARE(GAIN);
//                 ^ cursor macro
#endif
#undef GAIN
//     ^^^^ reference macro
}
