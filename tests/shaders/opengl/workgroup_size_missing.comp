#version 430
// args: --dialect=gl
void main() {}  // error[stage-layout-missing]: local_size_x
