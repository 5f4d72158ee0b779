#version 330
in vec4 position;
struct Pair { vec3 near; float far; };
out vec4 unread[20];
out float weights[17], alone;
out mat3 turn;
out Pair pair;
flat out ivec3 whole;
out Mixed { noperspective vec2 straight; flat uint number; } mixed;

void main() {
  gl_Position = position * (2.0 + position.x);
  unread[3] = position;
  for (int index = 0; index < weights.length(); ++index) {
    weights[index] = position.x * float(index) + position.y;
  }
  alone = position.z;
  turn = outerProduct(position.xyz, position.yzw);
  pair = Pair(position.zxy, position.y);
  whole = ivec3(gl_VertexID, 3, -1);
  mixed.straight = position.xy;
  mixed.number = uint(gl_VertexID) + 1u;
}
