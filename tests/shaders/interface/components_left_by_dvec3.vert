#version 450
// has: OpDecorate %after Component 2
layout(location = 1, component = 2) out double before;
layout(location = 0) out dvec3 single;
layout(location = 2) out dvec3 several[2];
layout(location = 5, component = 2) out double after;
layout(location = 6) out vec2 plain;
layout(location = 6, component = 2) smooth out vec2 also_smooth;
void main() {}
