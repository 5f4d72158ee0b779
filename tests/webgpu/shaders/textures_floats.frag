#version 450
// Each way to read a texture, with combined and with separate samplers.
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 color;
layout(binding = 0) buffer Data { vec4 results[16][14]; };
layout(binding = 3) uniform sampler2D ramp;
layout(binding = 6) uniform texture2D apart;
layout(binding = 7) uniform sampler nearest;
vec4 shade(sampler2D source, vec2 uv) { return texture(source, uv); }
vec4 shade(texture2D source, sampler how, vec2 uv) { return textureLod(sampler2D(source, how), uv, 0.0); }
void main() {
  vec2 uv = position.xy * 0.5 + 0.5;
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  const ivec2 kOffsets[] = ivec2[](ivec2(0, 1), ivec2(1, 0), ivec2(-9, 2), ivec2(2, -1));
  results[pixel.x + 4 * pixel.y] = vec4[](
      shade(ramp, uv), shade(apart, nearest, uv.yx), texture(ramp, uv, 1.0),
      textureOffset(ramp, uv, ivec2(1, -2)), textureProj(ramp, vec3(uv * 2.0, 2.0)),
      textureProjLodOffset(ramp, vec4(uv * 3.0, 9.0, 3.0), 0.0, ivec2(-1, 0)),
      textureGrad(ramp, uv, dFdx(uv), dFdy(uv)), texelFetch(ramp, pixel.yx, 0),
      texelFetchOffset(ramp, pixel / 2, 0, ivec2(1, 2)), textureGather(ramp, uv + 0.1, 2),
      textureGatherOffset(ramp, uv + 0.1, pixel - 1, 2), textureGatherOffsets(ramp, uv + 0.1, kOffsets, 2),
      vec4(textureSize(ramp, 0), textureQueryLevels(ramp), 0), vec4(dFdx(uv), dFdy(uv)));
  color = pixel.x > 1 ? texture(ramp, uv.xx) : vec4(gl_FragCoord.xy, gl_FrontFacing, 1);
}
