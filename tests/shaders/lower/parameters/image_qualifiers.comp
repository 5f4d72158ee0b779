#version 450
// A parameter keeps its memory qualifiers, so a function that adds one is not inlined.
// args:
// args: -O
// has: OpDecorate (%\w+) Volatile[\s\S]*^\s*\1 = OpFunctionParameter
// has: OpDecorate (%\w+) NonReadable[\s\S]*^\s*\1 = OpFunctionParameter
layout(binding = 0) uniform writeonly uimage2D marks;
void mark(volatile writeonly uimage2D image) { imageStore(image, ivec2(1), uvec4(2)); }
void main() { mark(marks); }
