#version 450
// Gaps become padding, and a matrix keeps its order, also in a struct and in nested arrays.
// opengl: glsl330 glsl450 essl300
// input: 0. 1. 2. 3. 4. 5. 6. 7. 8. 9. 10. 11. 12. 13. 14. 15. 16. 17. 18. 19. 20. 21. 22. 23.
// input: 24. 25. 26. 27. 28. 29. 30. 31. 32. 33. 34. 35. 36. 37. 38. 39. 40. 41. 42. 43. 44. 45.
// input: 46. 47. 48. 49. 50. 51. 52. 53. 54. 55. 56. 57. 58. 59. 60. 61. 62. 63. 64. 65. 66. 67.
// input: 68. 69. 70. 71. 72. 73. 74. 75. 76. 77. 78. 79. 80. 81. 82. 83. 84. 85. 86. 87.
// color: 1 17 _ _
struct Light { vec3 tint; bool is_on; mat2 turn; };
layout(binding = 1) uniform Scene {
  layout(offset = 4) float first;
  layout(offset = 68) float after_gap;
  layout(row_major) mat2x3 rows;
  layout(row_major) Light lights[2];
  layout(align = 32) float grid[2][3];
} scene;
layout(location = 0) out vec4 color;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Light light = scene.lights[at.x & 1];
  float grid[2][3] = scene.grid;
  color = vec4(scene.first, scene.after_gap, scene.rows[at.x & 1][at.y % 3] + grid[at.y & 1][at.x % 3],
               light.is_on ? dot(light.turn[at.y & 1], light.tint.xz) : -1.0);
}
