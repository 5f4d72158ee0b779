#version 330
in vec4 position;
out vec2 place;
out vec3 trail[3];
out mat2 turn;
flat out ivec2 number;
out Extra { float unread; vec2 pair[2]; } extra;

void main() {
  gl_Position = position;
  gl_PointSize = 2.0 + position.x;
  place = position.xy;
  trail = vec3[](position.xyz, 2.0 * position.yzx, 3.0 * position.zxy);
  turn = mat2(position.wzyx);
  number = ivec2(gl_VertexID, 7);
  extra.unread = position.z + 5.0;
  extra.pair = vec2[](position.xz, position.yw);
}
