#version 450
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_null_initializer : require
// args: --target-env=vulkan1.2
// expect: 0x3F800000 0 0
// has: OpCapability WorkgroupMemoryExplicitLayoutKHR
// count: 2 OpDecorate %\w+ Aliased$
layout(binding = 0) buffer Data { uint bits; int zeroed; int also_zeroed; };
shared Floats { float real; } floats;
shared Words { uint word; } words;
struct Pair { int a; int b[2]; };
Pair global = {};
void main() {
  floats.real = 1;
  barrier();
  bits = words.word;
  Pair local = {};
  zeroed = local.b[1];
  also_zeroed = global.a;
}
