#version 450
float scale(float x) { return x; }
//    ^^^^^ definition
int scale(int x) { return x; }
//  ^^^^^ reference
void main() {
  gl_FragDepth = scale(1.0);
//               ^ cursor
#ifdef MORE
  gl_FragDepth += scale(2);
//                ^^^^^ reference
#endif
}
