#version 450
#extension GL_EXT_samplerless_texture_functions : require
// Without derivatives, the base level is sampled.
// has: OpImageSampleExplicitLod .* Lod %float_0
// lacks: ImplicitLod
// expect: 9.0 9.0 6.0 9.0 9.0 9.0 14.0 7.0  1.0 2.0 2.0 1.0  3.0  4 4 1 4  13.0 5.0
layout(binding = 0) buffer Data {
  float samples[8], gathered[4], gathered_y;
  int sizes[4];
  float loaded, stored;
};
layout(binding = 3) uniform sampler2D combined;
layout(binding = 4, rgba32f) uniform image2D image;
layout(binding = 6) uniform texture2D separate;
layout(binding = 7) uniform sampler nearest;
void main() {
  vec2 at = vec2(1.5, 2.5) / 4.0;
  samples[0] = texture(combined, at).z;
  samples[1] = textureLod(sampler2D(separate, nearest), at, 0.0).z;
  samples[2] = textureOffset(combined, at, ivec2(1, -1)).z;
  samples[3] = textureProj(combined, vec3(2.0 * at, 2)).z;
  samples[4] = textureProj(combined, vec4(2.0 * at, 7, 2)).z;
  samples[5] = textureGrad(combined, at, vec2(0), vec2(0)).z;
  samples[6] = texelFetch(separate, ivec2(2, 3), 0).z;
  samples[7] = texelFetchOffset(sampler2D(separate, nearest), ivec2(2, 0), 0, ivec2(1)).z;

  vec4 xs = textureGather(combined, vec2(0.5));
  gathered = float[](xs.x, xs.y, xs.z, xs.w);
  gathered_y = textureGatherOffset(combined, vec2(0.5), ivec2(0, 1), 1).x;

  sizes = int[](textureSize(combined, 0).x, textureSize(separate, 0).y,
                textureQueryLevels(combined), imageSize(image).x);
  loaded = imageLoad(image, ivec2(1, 3)).z;
  imageStore(image, ivec2(0), vec4(5));
  stored = imageLoad(image, ivec2(0)).x;
}
