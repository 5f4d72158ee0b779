#version 460
layout(constant_id = 0) const int kBase = 1;
const ivec2 kVector = ivec2(kBase, 2);
const int kArray[2] = {kBase, 2};  // error: must be a constant expression
void main() {}
