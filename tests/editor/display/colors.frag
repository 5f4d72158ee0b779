#version 450
#define HALF(x) (x * 0.5)
//      ^^^^ color: macro declared
//               ^ color: parameter
struct Light { float range; };
//     ^^^^^ color: struct declared
layout(binding = 0) uniform Scene { Light light; };
//                          ^^^^^ color: block declared
float dim(float level) {
//    ^^^ color: function declared
  float local = HALF(level) * light.range;
//      ^^^^^ color: variable declared
//                   ^^^^^ color: parameter
//                            ^^^^^ color: member read-only
  return max(gl_FragCoord.x, gl_MaxDrawBuffers) + nothing;
//       ^^^ color: function built-in
//           ^^^^^^^^^^^^ color: variable read-only built-in
//                        ^ color: swizzle
//                           ^^^^^^^^^^^^^^^^^ color: constant read-only built-in
//                                                ^^^^^^^ color
}
