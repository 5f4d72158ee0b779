#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT iattachmentEXT previous[2];
layout(location = 0) out ivec4 first;
layout(location = 1) out vec4 second;  // error[tile-image-type-mismatch]: cannot read an output of type 'vec4'
layout(binding = 0, input_attachment_index = 0) uniform subpassInput other;  // error[tile-image-with-subpass-input]: a subpass input
void main() { first = colorAttachmentReadEXT(previous[0]); }
