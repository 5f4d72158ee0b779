#version 450
// args: -Wall
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) uniform Settings { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 2) in Surface { flat int layer; float fog; };
layout(location = 0) out vec4 color;

vec4 tap(vec2 at) { return texture(map, at); }

void main() {
  color = tap(uv);
  if (uv.x > 0.5) color += texture(map, uv); // warning[divergent-sample]: only part of a quad may reach 'texture'
  if (color.a > 0) color += tap(uv * 2); // warning[divergent-sample]: through this call
  if (fog > 0) color += texture(map, uv, 1.0); // warning[divergent-sample]: texture // note: depends on 'fog'
  color += gl_FragCoord.x > 9 ? tap(uv) : vec4(0); // warning[divergent-sample]: texture
  if (uv.y > 0 && tap(uv).a > 0) color.a = 1; // warning[divergent-sample]: texture

  if (material == 1 || layer == 1 || gl_FrontFacing) color += tap(uv);
  for (int i = 0; i < taps; ++i) color += tap(uv + i);
  if (bool(fog) || fog == 1 || int(fog) > 2) color += tap(uv);
  if (tap(vec2(0.5)).a > 0) color += tap(uv);
  if (uv.x > 0.1) {
    color += textureLod(map, uv, 0) + textureGrad(map, uv, uv, uv) + textureGather(map, uv);
    color += texelFetch(map, ivec2(uv), 0) + tap(vec2(0.5));
    for (int i = 0; i < taps; ++i) color += tap(vec2(i));
  }
  if (color.a < 0.5) discard;
  color += tap(uv);
}
