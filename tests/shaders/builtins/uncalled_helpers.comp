#version 450
#extension GL_KHR_memory_scope_semantics : require
// A header's helpers may be meant for another stage, as long as nothing calls them.
layout(binding = 0) uniform sampler2D albedo;
vec4 sharpened(vec2 at) { return texture(albedo, at, -0.5); }
float level(vec2 at) { return textureQueryLod(albedo, at).x; }
void wait() { controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); }
vec4 blurred(vec2 at) { return texture(albedo, at, 2.0); }  // error[needs-derivatives]: a bias
void main() {
  blurred(vec2(0));
  textureQueryLod(albedo, vec2(0));  // error[needs-derivatives]: a query
}
