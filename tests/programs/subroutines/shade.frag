#version 430 core
in vec2 place;
out vec4 color;

subroutine void Effect(inout vec4 shade, float amount);
subroutine vec4 Source();
subroutine uniform Effect effect[3];
subroutine uniform Source source;

subroutine(Effect) void dim(inout vec4 shade, float amount) { shade.rgb *= amount; }
subroutine(Source) vec4 grey() { return vec4(0.5); }
subroutine(Effect) void lift(inout vec4 shade, float amount) {
  shade.b += amount;
}
subroutine(Source) vec4 ramp() { return vec4(place, 0.1, 1); }

void main() {
  color = source();
  for (int i = 0; i < effect.length(); ++i) {
    effect[i](color, 0.4 + 0.2 * i);
  }
}

subroutine(Effect) void swap(inout vec4 shade, float amount) { shade = mix(shade, shade.gbra, amount); }
