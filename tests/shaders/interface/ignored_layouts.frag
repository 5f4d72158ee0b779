#version 450
// args: -Wpedantic
// has: OpTypeImage %uint 2D 0 0 0 2 Rg32ui
// has: OpExecutionMode %main DepthGreater
// has: OpDecorate %gl_FragDepth BuiltIn
// lacks: DepthLess|InputAttachmentIndex|Location 3
#extension GL_EXT_buffer_reference : require
layout(set = 0) uniform;  // warning[layout-ignored]: 'set' has no effect on 'uniform' alone
layout(rgba8) in;  // warning[layout-ignored]: 'rgba8'
layout(buffer_reference, location = 3) buffer Node { float value; };  // warning[layout-ignored]: 'location'
layout(binding = 0, buffer_reference_align = 4) uniform Plain { float plain; };  // warning[layout-ignored]: a block
layout(depth_less, depth_greater, location = 3) out float gl_FragDepth;  // warning[layout-ignored]: this built-in
layout(binding = 1, size2x32) uniform uimage2D pairs;  // warning[layout-not-standard]: 'size2x32'
struct Holder { layout(input_attachment_index = 1) float held; };  // warning[layout-ignored]: a member of a struct
layout(std140) float half_of(float x) { return x / 2.0; }  // warning[layout-ignored]: a function
void main() { gl_FragDepth = half_of(plain + imageLoad(pairs, ivec2(0)).x); }
