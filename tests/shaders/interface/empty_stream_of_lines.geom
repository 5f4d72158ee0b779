#version 450
// has: OpEmitStreamVertex %int_1
layout(points) in;
layout(line_strip, max_vertices = 2) out;
void main() { EmitStreamVertex(1); }
