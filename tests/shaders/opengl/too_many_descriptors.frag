#version 450
// args: --dialect=gl
uniform sampler2D maps[300][300];  // error[too-many-descriptors]: more than 65536 descriptors
void main() {}
