#version 450
layout(vertices = 3) out;
void wait() { barrier(); }  // error[call-must-be-unconditional]: can be called only from 'main'
void main() {
  barrier();
  if (gl_InvocationID == 0) barrier();  // error[call-must-be-unconditional]: inside control flow
  if (gl_InvocationID == 1) return;
  barrier();  // error[call-must-be-unconditional]: after a 'return'
}
