#version 450
// The fragment stage for mesh.vert.

layout(set = 1, binding = 0) uniform sampler2D albedo;

layout(location = 0) in vec3 inNormal;
layout(location = 1) in vec2 inCoordinates;
layout(location = 2) in vec3 inTint;
layout(location = 3) in vec3 inToLamp;

layout(location = 0) out vec4 outColor;

void main() {
  vec4 surface = texture(albedo, inCoordinates) * vec4(inTint, 1.0);
  if (surface.a < 0.5) {
    discard;
  }
  float light = max(dot(normalize(inNormal), normalize(inToLamp)), 0.1);
  outColor.rgb = surface.rgb * light;
  outColor.a = 1.0;
}
