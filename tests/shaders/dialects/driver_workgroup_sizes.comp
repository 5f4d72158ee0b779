#version 450
// args: --dialect=gl
layout(local_size_x = 2) in;
layout(local_size_y = 2) in;  // error[workgroup-sizes-differ]: differs
void main() {}
