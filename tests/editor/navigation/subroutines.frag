#version 400
// args: --dialect=gl
subroutine float Shade(float x);
//               ^^^^^ definition type
subroutine(Shade) float plain(float x) { return x; }
//         ^^^^^ reference type
subroutine uniform Shade shade;
//                 ^ cursor type
//                       ^^^^^ definition uniform
void main() { gl_FragDepth = shade(shade(1.0)); }
//                                 ^^^^^ reference uniform
//                           ^ cursor uniform
//                           ^ hover: subroutine uniform Shade shade
