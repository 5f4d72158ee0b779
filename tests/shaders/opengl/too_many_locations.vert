#version 330
// args: --dialect=gl
out mat4 poses[100000000];  // error[no-room-for-location]: with 'poses', the shader needs more than 65536 locations
void main() {}
