#version 450
// has: OpExecutionMode %main Xfb
// has: OpDecorate %record Stream 2
// has: OpDecorate %record XfbBuffer 1
// has: OpDecorate %record XfbStride 24
// has: OpMemberDecorate %Record 0 Offset 4
// has: OpMemberDecorate %Record 1 Offset 16
// has: OpDecorate %lone Offset 8
// has: OpDecorate %lone XfbBuffer 0
// has: OpDecorate %lone XfbStride 16
// lacks: OpDecorate %uncaptured (Offset|Stream)
layout(points) in;
layout(points, max_vertices = 2) out;
layout(location = 0, xfb_offset = 8) out vec2 lone;
layout(location = 1) out float uncaptured;
layout(location = 2, stream = 2, xfb_buffer = 1) out Record {
  layout(xfb_offset = 4) vec3 at;
  layout(xfb_offset = 16) double weight;
} record;
void main() {
  lone = vec2(1);
  uncaptured = 2;
  EmitStreamVertex(0);
  record.at = vec3(3);
  record.weight = 4;
  EmitStreamVertex(2);
}
