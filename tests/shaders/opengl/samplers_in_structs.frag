#version 430
// args: --dialect=gl
// args: --dialect=gl -gV
// has: %layers_maps = OpVariable %_ptr_UniformConstant__arr_\w+_uint_6 UniformConstant
// has: %layers_inner_mask = OpVariable %_ptr_UniformConstant__arr_\w+_uint_2 UniformConstant
// has: %grid = OpVariable %_ptr_UniformConstant__arr_\w+_uint_12 UniformConstant
// has: OpAccessChain \S+ %grid %uint_9
// has: OpAccessChain \S+ %layers_maps %uint_5
// has: %Layer\w* = OpTypeStruct %v2float$
struct Inner { sampler2D mask; };
struct Layer { sampler2D maps[3]; vec2 shift; Inner inner; };
uniform Layer layers[2];
uniform sampler2D grid[3][4];
uniform int chosen;
out vec4 color;

vec4 third(sampler2D maps[3], vec2 place) { return texture(maps[2], place); }
vec4 shade(float scale, Layer layer) { return scale * third(layer.maps, layer.shift); }
vec4 masked(Inner inner) { return texture(inner.mask, vec2(0)); }

void main() {
  color = shade(0.5, layers[1]) + shade(2.0, layers[chosen]) + masked(layers[chosen].inner);
  color += texture(grid[2][1], vec2(0)) + texture(grid[chosen][chosen], vec2(0));
}
