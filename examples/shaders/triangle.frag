#version 450

layout(location = 0) in vec3 color;
layout(location = 0) out vec4 result;

layout(push_constant) uniform Settings {
  float gamma;
} settings;

void main() {
  result = vec4(pow(color, vec3(1.0 / settings.gamma)), 1.0);
}
