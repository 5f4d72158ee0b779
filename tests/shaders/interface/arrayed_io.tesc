#version 450
layout(vertices = 3) out;
layout(location = 0) in float single;  // error[varying-not-arrayed]: must be an array
layout(location = 1) out float shade[];
layout(location = 2) out float too_long[4];  // error[arrayed-length-mismatch]: elements
void main() {
  shade[gl_InvocationID] = 1.0;
  shade[0] = 1.0;  // error[other-vertex-written]: only at index 'gl_InvocationID'
}
