#version 450
void main() {}  // error: needs a declaration such as 'layout(vertices = 3) out;'
