#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require
// args: --target-env=vulkan1.2
// input: 1.0 2.0 3.0 7
// expect: 1.0 2.0 3.0 7  3.0 2.0 1.0 0  1.0 2.0 3.0 1
// has: Aligned 4$
struct Point { vec3 at; bool is_set; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Points { Point all[]; };
struct Holder { Points points; int next; };
layout(push_constant) uniform Push { Points given; };

Point mirrored(Point point) { return Point(point.at.zyx, !point.is_set); }
void append(inout Holder holder, Point point) { holder.points.all[holder.next++] = point; }

void main() {
  Holder holder = Holder(given, 1);
  append(holder, mirrored(given.all[0]));
  append(holder, mirrored((holder.next > 1 ? holder.points : given).all[1]));
}
