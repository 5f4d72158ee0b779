#version 450
// Names that WGSL reserves, or that would hide what the text needs.
// input: 3
struct vec3f { int ref; float _; };
layout(binding = 0) buffer array { int let; int fn; float i32; } var;
int select(int loop, int override) { return loop < override ? loop : override; }
float mod_f32(float f32) { return mod(f32, 2.0); }
void main() {
  vec3f self = vec3f(var.let, 1.5);
  int u32 = select(self.ref, 2), Outputs = int(uint(u32));
  float floor = mod_f32(self._ + 2.0);
  var.fn = Outputs;
  var.i32 = floor;
}
