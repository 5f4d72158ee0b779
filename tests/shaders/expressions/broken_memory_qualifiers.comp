#version 450
#extension GL_EXT_buffer_reference : require
// args: -Wpedantic --target-env=vulkan1.2
// Of a bound buffer, only the members whose promise is broken lose their decoration.
// has: OpMemberDecorate %Counts 1 NonWritable
// lacks: OpMemberDecorate %Sums 0 NonReadable
// lacks: OpDecorate %sums NonReadable
// has: OpMemberDecorate %Sums 2 NonReadable
// input: 5
// expect: 5 7 12
layout(buffer_reference, std430) readonly buffer Counts { int first; int second; };
layout(push_constant) uniform Roots { Counts counts; };
layout(binding = 0) writeonly buffer Sums { int first; int second; int total; } sums;
void main() {
  counts.second = counts.first + 2;  // warning[write-to-read-only]: 'second'
  sums.total = abs(sums.first) + 7;  // warning[read-of-writeonly]: 'first'
}
