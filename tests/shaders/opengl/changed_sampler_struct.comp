#version 430
// args: --dialect=gl
// args: --dialect=gl -gV
// The other resources leave the default block binding 1 and the sampler binding 3.
// input: 0.125 0.375 0 0  1.0
// expect: 7.0 14.0 4.0 0.125
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { float results[]; };
layout(binding = 2) uniform sampler2D never_used;
struct Layer { sampler2D map; vec2 place; };
struct Stack { Layer top; float scale; };
uniform Stack stack;

float look(sampler2D map, vec2 place) { return textureLod(map, place, 0).z; }
float unchanged(Layer layer) { return look(layer.map, layer.place); }

float moved_right(Layer layer) {
  layer.place.x += 0.75;
  return textureLod(layer.map, layer.place, 0).z;
}

void fill(Stack copy) {
  copy.scale *= 2;
  results[0] = moved_right(copy.top);
  results[1] = copy.scale * moved_right(copy.top);
  results[2] = unchanged(copy.top);
}

void main() {
  fill(stack);
  results[3] = stack.top.place.x;
}
