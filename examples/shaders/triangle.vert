#version 450

// One triangle, from the vertex index alone.
layout(location = 0) out vec3 color;

const vec2 kCorners[] = {vec2(0.0, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)};

void main() {
  gl_Position = vec4(kCorners[gl_VertexIndex], 0.0, 1.0);
  color = mat3(1.0)[gl_VertexIndex];
}
