#version 450
// args: -Wall
// args: -Wall --target-env=vulkan1.3 -fdiscard-is-terminate
layout(binding = 0) uniform sampler2D map;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 color;
void clip(float alpha) {
  if (alpha < 0.5) discard; // note: so some invocations leave here
}
void main() {
  color = dFdx(uv);
  if (uv.x > 0) color += fwidth(uv); // warning[divergent-derivative]: 'fwidth', whose result is then undefined
  if (uv.y > 0) color += textureQueryLod(map, uv); // warning[divergent-derivative]: textureQueryLod
  color += dFdy(uv);
  clip(uv.x);
  color += dFdy(uv); // warning[divergent-derivative]: dFdy
}
