#version 460
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_uniform_buffer_unsized_array : require
#extension GL_NV_push_constant_bank : require
#extension GL_EXT_ray_query : require
#extension GL_QCOM_tile_shading : require
// args: --target-env=vulkan1.3
layout(shading_rate_xQCOM = 3) in;  // error[layout-power-of-two]: must be a power of two
shared Shared { int s; } blocks[2];  // error[block-cannot-be-array]: cannot be an array
layout(push_constant) uniform First { int first; };
layout(push_constant, bank = 1) uniform Banked { int banked; };
layout(push_constant) uniform Second { int second; };  // error[storage-declared-twice]: only one 'push_constant'
layout(binding = 0) uniform Open { float values[]; };
struct Holder { rayQueryEXT query; };
uniform Holder holder;  // error[opaque-storage]: cannot be declared this way
layout(binding = 1, tile_attachmentQCOM, rgba8) uniform image3D volume;  // error[tile-attachment-type]: must be a 2D image
void main() { values.length(); }  // error[length-unknowable]: has no known length
