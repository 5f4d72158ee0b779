#version 450
#extension GL_EXT_scalar_block_layout : require
// std140 cannot say this layout, so the block is read as words.
// opengl: glsl330 essl300 essl320
// input: 0. 1. 2. 3. 4. 5. 6. 7. 8. 9. 10. 11. 12. 13. 14. 15. 16. 17. 18. 19. 20. 21. 22. 23.
// input: 24. 25. 26. 27. 28. 29. 30. -7
// color: 3 -7 _ _
struct Point { vec3 position; float weights[2]; };
layout(binding = 1, scalar) uniform Packed {
  float first;
  vec3 straddling;
  Point points[3];
  mat2x3 columns;
  layout(row_major) mat2x3 rows;
  int last;
};
layout(location = 0) out vec4 color;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Point point = points[at.x % 3];
  color = vec4(straddling.z, last, point.position[at.y % 3] + 100.0 * point.weights[at.y & 1],
               (rows * vec2(at)).y + columns[at.x & 1][at.y % 3] + rows[at.y & 1][at.x % 3]);
}
