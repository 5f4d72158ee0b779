#version 330
struct Pair { vec3 near; float far; };
in vec4 unread[20];
in float weights[17], alone;
in mat3 turn;
in Pair pair;
flat in ivec3 whole;
in Mixed { noperspective vec2 straight; flat uint number; } mixed;
out vec4 color;

void main() {
  color.rgb = turn * pair.near + vec3(whole) / 8.0 + weights[int(gl_FragCoord.x) % 17] / 8.0;
  color.a = alone + pair.far + mixed.straight.x - mixed.straight.y + float(mixed.number);
}
