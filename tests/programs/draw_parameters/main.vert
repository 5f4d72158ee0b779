#version 330
#extension GL_ARB_shader_draw_parameters : require
in vec4 position;
out vec4 numbers;

void main() {
  gl_Position = position;
  numbers = vec4(gl_VertexID, gl_InstanceID, gl_BaseVertexARB, gl_BaseInstanceARB) / 8.0;
}
