#version 450
float scale(float x);
//    ^^^^^ reference float
//    ^^^^^ definition back
int scale(int x) { return x; }
//  ^^^^^ definition int
void main() { gl_FragDepth = scale(1.0) + scale(1); }
//                           ^ cursor float
//                                        ^ cursor int
float scale(float x) { return x; }
//    ^^^^^ definition float
//    ^ cursor back
