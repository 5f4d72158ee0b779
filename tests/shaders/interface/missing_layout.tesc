#version 450
void main() {}  // error[stage-layout-missing]: needs a declaration such as 'layout(vertices = 3) out;'
