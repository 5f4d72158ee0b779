#version 450
#extension GL_EXT_spirv_intrinsics : require
// args: --target-env=vulkan1.1
// has: OpDecorateId %items \w*CounterBuffer\w* %counter
layout(binding = 1) buffer Counter { uint count; } counter;
spirv_decorate_id(extensions = ["SPV_GOOGLE_hlsl_functionality1"], 5634, counter)
layout(binding = 0) buffer Items { uint all[]; } items;
void main() { items.all[counter.count++] = 1; }
