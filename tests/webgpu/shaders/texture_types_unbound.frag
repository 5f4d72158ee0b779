#version 450
// The kinds of texture that lavapipe's runner does not bind. Dawn must take them.
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler1DArrayShadow lines;
layout(binding = 2) uniform sampler2DArray layers;
layout(binding = 3) uniform sampler3D volume;
layout(binding = 4) uniform samplerCubeArrayShadow cubes;
layout(binding = 5) uniform isampler2DMS samples;
layout(binding = 6) uniform usampler2DArray numbers;
layout(binding = 7) uniform texture2D depth;
layout(binding = 8) uniform sampler filters[2];
layout(binding = 9) uniform samplerShadow compares;
layout(binding = 10, input_attachment_index = 0) uniform subpassInput earlier;
layout(binding = 11, rgba8) uniform writeonly imageCubeArray faces;
layout(binding = 12, r16f) uniform readonly image1D row;
layout(set = 1, binding = 0) uniform texture2D maps[3];
layout(set = 1, binding = 1) buffer Counts { uint count; } counts[2];
void main() {
  ivec4 i = ivec4(p);
  color = textureGradOffset(line, p.x, p.y, p.z, 1) + texelFetch(line, i.x, i.y) + texture(lines, p.xyz);
  color += textureOffset(layers, p.xyz, ivec2(1)) + textureGatherOffset(layers, p.xyz, i.xy) + textureProj(volume, p);
  color += texture(cubes, p, 0.5) + textureGather(cubes, p, 0.5) + texelFetch(samples, i.xy, i.z);
  color += texelFetchOffset(numbers, i.xyz, 0, ivec2(1)) + textureGather(numbers, p.xyz, 1);
  color += textureLod(sampler2DShadow(depth, compares), p.xyz, 0.0) + textureProj(sampler2DShadow(depth, compares), p);
  color += textureLod(sampler2D(depth, filters[0]), p.xy, 1.0) + textureGather(sampler2D(depth, filters[1]), p.xy);
  color += texture(sampler2D(maps[i.x], filters[i.y]), p.xy) + subpassLoad(earlier) + imageLoad(row, i.x);
  color.xyz += textureSize(lines, 0).xyy + textureSize(cubes, 1) + imageSize(faces) + textureSamples(samples);
  imageStore(faces, i.xyz, color + atomicAdd(counts[i.x].count, 1u));
}
