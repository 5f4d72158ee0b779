#version 450
// has: OpCapability UniformTexelBufferArrayDynamicIndexing
// has: OpCapability InputAttachmentArrayDynamicIndexing
// lacks: StorageTexelBufferArrayDynamicIndexing
layout(binding = 0) uniform samplerBuffer tables[4];
layout(binding = 1, r32f) uniform imageBuffer images[4];
layout(binding = 2, input_attachment_index = 0) uniform subpassInput earlier[4];
layout(push_constant) uniform Choice { int index; };
layout(location = 0) out vec4 color;
void main() { color = texelFetch(tables[index], 0) + imageLoad(images[1], 0) + subpassLoad(earlier[index]); }
