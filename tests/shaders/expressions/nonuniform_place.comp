#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_null_initializer : require
// args: --target-env=vulkan1.2
// input: 0 0 0 0 0 0 0 0 9
// expect: 5 3 7 9 0 2 1 0
layout(binding = 0) buffer Data { int stored, added, passed, through_comma; ivec4 lanes; int rest[]; } data;
const int kZero = {};
shared int zeroed = {};
void give(out int value) { value = 7; }
void main() {
  int sized[kZero + 1] = {5};
  nonuniformEXT(data).stored = sized[kZero];
  atomicAdd(nonuniformEXT(data.added), 3);
  give(nonuniformEXT(data.passed));
  data.through_comma = (zeroed, data).rest[0];
  nonuniformEXT(data.lanes.zyx).xy = ivec2(1, 2);
  nonuniformEXT(data), (zeroed, data.rest);
}
