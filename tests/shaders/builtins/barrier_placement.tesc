#version 450
layout(vertices = 3) out;
void wait() { barrier(); }  // error: can be called only from 'main'
void main() {
  barrier();
  if (gl_InvocationID == 0) barrier();  // error: inside control flow
  if (gl_InvocationID == 1) return;
  barrier();  // error: after a 'return'
}
