#version 450
// args: --dialect=gl
// A driver's compiler rounds the literal to a float first, as the specification says.
// expect: 1 0
layout(binding = 0, std430) buffer Data { bool same[]; };
layout(local_size_x = 1) in;
void main() {
  double radius = 1737400.987654;
  same[0] = radius == 1737401.0lf;
  same[1] = radius == 1737400.987654lf;
}
