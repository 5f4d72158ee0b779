#version 400 core
in vec4 position;
out vec2 place;

subroutine vec2 Effect(vec2 point);
subroutine(Effect) vec2 keep(vec2 point) { return point; }
subroutine(Effect) vec2 turn(vec2 point) { return vec2(-point.y, point.x); }
subroutine uniform Effect effect;

void main() {
  gl_Position = vec4(effect(position.xy), position.zw);
  place = position.xy * 0.5 + 0.5;
}
