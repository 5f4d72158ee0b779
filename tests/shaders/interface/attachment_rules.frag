#version 450
#extension GL_EXT_shader_tile_image : require
#extension GL_EXT_post_depth_coverage : require
layout(post_depth_coverage) in;
layout(pixel_center_integer) in vec4 gl_FragCoord;  // error[pixel-center-integer]: Vulkan
layout(location = 0) tileImageEXT iattachmentEXT counts;
layout(location = 0) out vec4 color;  // error[tile-image-type-mismatch]: 'iattachmentEXT'
layout(binding = 0, input_attachment_index = 0) uniform subpassInput earlier;  // error[tile-image-with-subpass-input]: subpass
struct Layers { subpassInput albedo; };
layout(binding = 1) uniform Layers layers;  // error[subpass-input-in-struct]: in a struct
void main() {}  // error[post-depth-coverage-needs-early-tests]: early_fragment_tests
