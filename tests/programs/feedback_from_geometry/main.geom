#version 330
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
struct Corner { vec2 unread; float weight; };
out Corner corner;
out vec2 place;

void main() {
  for (int index = 0; index < 3; ++index) {
    gl_Position = gl_in[index].gl_Position;
    place = gl_Position.yx;
    corner = Corner(vec2(0.0), float(index) + 0.5);
    EmitVertex();
  }
}
