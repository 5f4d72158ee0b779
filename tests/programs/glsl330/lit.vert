#version 330 core
layout(location = 3) in vec4 position;
in vec2 uv;
uniform mat4 to_clip;
out Surface { vec2 place; vec3 point; flat int side; } surface;

void main() {
  gl_Position = to_clip * position;
  surface.place = uv;
  surface.point = position.xyz;
  surface.side = gl_VertexID / 3 + gl_InstanceID;
}
