#version 450
layout(local_size_y = 2) in;
shared float row[gl_WorkGroupSize.x];  // error[workgroup-size-before-layout]: before the layouts
layout(local_size_x = 8) in;
void main() {}
