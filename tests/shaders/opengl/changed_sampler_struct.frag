#version 330
// args: --dialect=gl
struct Layer { sampler2D map; vec2 shift; };
uniform Layer layer;
out vec4 color;
vec4 shade(Layer copy) {  // error: Vulkan cannot copy a sampler
  copy.shift *= 2.0;
  return texture(copy.map, copy.shift);
}
void main() { color = shade(layer); }
