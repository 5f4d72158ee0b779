#version 450
struct Material { sampler2D picture; float gloss; };
layout(binding = 0) uniform Material material;  // error[uniform-struct-mixes-opaque]: cannot mix opaque and other members
layout(binding = 1) uniform subpassInput previous;  // error[subpass-input-needs-index]: needs 'layout(input_attachment_index = N)'
layout(binding = 2, input_attachment_index = 0) uniform sampler2D plain;  // error[attachment-index-not-subpass]: only a subpass input
layout(binding = 3, offset = 4) uniform sampler2D shifted;  // error[offset-outside-block]: only an atomic counter
layout(location = 0) in float shade;
void main() {
  float local = 1.0;
  interpolateAtCentroid(local);  // error[interpolant-not-input]: needs a shader input
}
