#version 450
// As small as most of a game's shaders, where what is done once for a module takes most of the time.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inCoordinates;
layout(location = 3) in vec3 inTint;

layout(set = 0, binding = 0) uniform Camera {
  mat4 projection;
  mat4 view;
  vec4 lamp;
} camera;

layout(push_constant) uniform Instance {
  mat4 model;
} instance;

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec2 outCoordinates;
layout(location = 2) out vec3 outTint;
layout(location = 3) out vec3 outToLamp;

out gl_PerVertex {
  vec4 gl_Position;
};

void main() {
  vec4 world = instance.model * vec4(inPosition, 1.0);
  outNormal = mat3(instance.model) * inNormal;
  outCoordinates = inCoordinates;
  outTint = inTint;
  outToLamp = camera.lamp.xyz - world.xyz;
  gl_Position = camera.projection * camera.view * world;
}
