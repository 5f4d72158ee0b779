#version 450
layout(points) in;
layout(line_strip, max_vertices = 2) out;
layout(location = 0, stream = 1) out float captured;
void main() { EmitStreamVertex(1); }  // error[stream-needs-points]: 'layout(points) out;'
