#version 450
layout(binding = 0) uniform sampler2D tex;
layout(binding = 1, r32i) uniform readonly iimage2D source;
layout(binding = 2, r32i) uniform writeonly iimage2D sink;
layout(binding = 3, rgba8i) uniform iimage2D wide;
layout(binding = 4, r32f) uniform readonly writeonly image2DMS neither;
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID);
  imageStore(source, at, ivec4(0));  // error[image-access-forbidden]: 'imageStore' cannot write an image that is 'readonly'
  imageLoad(sink, at);               // error[image-access-forbidden]: 'imageLoad' cannot read an image that is 'writeonly'
  imageAtomicAdd(source, at, 1);     // error[image-access-forbidden]: cannot write
  imageAtomicAdd(sink, at, 1);       // error[image-access-forbidden]: cannot read
  imageAtomicAdd(wide, at, 1);       // error[atomic-image-format]: needs an image whose format is 'r32i'
  int queries = imageSamples(neither) + imageSize(neither).x;

  textureOffset(tex, vec2(0), at);            // error[argument-not-constant]: needs its offset to be a constant
  textureOffset(tex, vec2(0), ivec2(0, 8));   // error[texel-offset-out-of-range]: the texel offset 8 is outside the range -8 to 7
  textureGatherOffset(tex, vec2(0), at);
  textureGatherOffsets(tex, vec2(0), ivec2[](at, at, at, at));  // error[argument-not-constant]: to be a constant
  textureGather(tex, vec2(0), at.x);          // error[argument-not-constant]: needs its component to be a constant
  textureGather(tex, vec2(0), 4);             // error[gather-component-out-of-range]: must be 0, 1, 2 or 3
  texture(tex, vec2(0), 1.0);                 // error[needs-derivatives]: a bias needs derivatives
}
