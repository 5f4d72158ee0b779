#version 450
float gain = 2.0;
//    ^^^^ definition global
float twice(float gain) { return gain * 2.0; }
//                ^^^^ definition parameter
//                               ^ cursor parameter
void main() {
  float gain = gain;
//      ^^^^ definition local
//             ^ cursor global
  for (int gain = 0; gain < 2; ++gain) {}
//         ^^^^ definition loop
//                   ^^^^ reference loop
//                               ^ cursor loop
  gl_FragDepth = gain;
//^ cursor builtin
//                   ^ cursor local
}
