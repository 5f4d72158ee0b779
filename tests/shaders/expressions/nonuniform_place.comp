#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_null_initializer : require
// args: --target-env=vulkan1.2
// input: 0 0 0 0 0 9
// expect: 5 3 7 9 0
layout(binding = 0) buffer Data { int stored, added, passed, through_comma, copied; int rest[]; } data;
const int kZero = {};
shared int zeroed = {};
void give(out int value) { value = 7; }
void main() {
  int sized[kZero + 1] = {5};
  nonuniformEXT(data).stored = sized[kZero];
  atomicAdd(nonuniformEXT(data).added, 3);
  give(nonuniformEXT(data).passed);
  data.through_comma = (zeroed, data).rest[0];
  ivec2 pair = ivec2(0, 9);
  data.copied = nonuniformEXT(pair)[pair.x++];
  nonuniformEXT(data), (zeroed, data.rest);
}
