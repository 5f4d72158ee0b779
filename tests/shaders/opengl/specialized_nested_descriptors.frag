#version 450
// args: --dialect=relaxed
layout(constant_id = 0) const int N = 2;
uniform sampler2D maps[N][2];  // error[specialized-nested-descriptors]: needs constant sizes
void main() {}
