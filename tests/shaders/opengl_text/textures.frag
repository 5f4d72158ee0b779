#version 450
// Separate samplers are combined, also through calls, and old versions gather by hand.
// opengl: glsl330 glsl450 essl300 essl310
layout(binding = 3) uniform sampler2D combined;
layout(binding = 6) uniform texture2D image;
layout(binding = 7) uniform sampler nearest;
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 color;

vec4 look(texture2D where, sampler how, vec2 uv) { return texture(sampler2D(where, how), uv); }
vec4 look_far(sampler2D where, vec2 uv) { return textureLodOffset(where, uv, 0.0, ivec2(1, -1)); }

void main() {
  vec2 uv = position.xy * 0.5 + 0.5;
  vec4 weights = vec4(1, 16, 256, 4096);
  color.x = look(image, nearest, uv).z + 16.0 * look_far(combined, uv).z;
  color.y = dot(textureGather(combined, uv + 0.1, 2), weights);
  color.z = dot(textureGatherOffset(sampler2D(image, nearest), uv + 0.1, ivec2(-1, 2)), weights);
  color.w = texelFetchOffset(sampler2D(image, nearest), ivec2(gl_FragCoord.xy) / 2, 0, ivec2(1)).z +
            16.0 * textureProj(combined, vec3(uv, 2.0)).z + 256.0 * textureSize(combined, 0).x +
            2048.0 * textureGrad(combined, uv.yx, vec2(0), vec2(0)).x;
}
