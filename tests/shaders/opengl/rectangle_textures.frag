#version 420
// args: --dialect=gl
// color: 6 9 4 11
// lacks: Rect
layout(binding = 3) uniform sampler2DRect picture;
out vec4 color;

float fetch(sampler2DRect source) { return texelFetch(source, ivec2(3, 2)).z; }

void main() {
  color = vec4(textureGrad(picture, vec2(2.5, 1.5), vec2(1, 0), vec2(0, 1)).z,
               textureProjOffset(picture, vec3(1, 5, 2), ivec2(1, 0)).z, textureSize(picture).x,
               fetch(picture));
}
