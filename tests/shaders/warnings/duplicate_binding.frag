#version 450
// args: -Wall
layout(binding = 0) uniform sampler2D albedo; // note: 'albedo' is declared here
layout(binding = 0) uniform sampler2D normals; // warning[duplicate-binding]: 'albedo' and 'normals' both have binding 0 of set 0
layout(set = 1, binding = 0) uniform Camera { vec4 eye; };
layout(set = 1, binding = 0) uniform sampler2D shadows; // warning[duplicate-binding]: 'Camera' and 'shadows' both have binding 0 of set 1
layout(binding = 1) buffer Source { vec4 source[]; };
layout(binding = 1) buffer Target { vec4 target[]; }; // warning[duplicate-binding]: 'Source' and 'Target'

// These are views of one descriptor, or are not used.
layout(binding = 3) uniform texture2D image;
layout(binding = 3) uniform sampler filtering;
layout(binding = 4) uniform sampler2D flats[8];
layout(binding = 4) uniform samplerCube cubes[8];
layout(binding = 0) uniform sampler2D unused;

layout(location = 0) out vec4 color;
void main() {
  color = texture(albedo, eye.xy) + texture(normals, eye.xy) + texture(shadows, eye.xy);
  color += source[0] + target[0];
  color += texture(sampler2D(image, filtering), eye.xy);
  color += texture(flats[0], eye.xy) + texture(cubes[1], eye.xyz);
}
