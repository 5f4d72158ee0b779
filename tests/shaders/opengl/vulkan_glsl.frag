#version 450
// What Vulkan GLSL allows but Vulkan lacks is rewritten without a dialect too.
// has: OpDecorate %grid Binding 2
// has: %grid = OpVariable %_ptr_UniformConstant__arr_\w+_uint_6 UniformConstant
// has: OpDecorate %pair_second Binding 1
// lacks: Rect
layout(binding = 2) uniform sampler2D grid[2][3];
layout(binding = 3) uniform texture2DRect picture;
layout(binding = 4) uniform sampler nearest;
uniform struct Pair { sampler2D first; sampler2D second; } pair;
layout(location = 0) out vec4 color;

void main() {
  color = texture(grid[1][2], vec2(0)) + texture(sampler2DRect(picture, nearest), vec2(1)) +
          texture(pair.second, vec2(0));
}
