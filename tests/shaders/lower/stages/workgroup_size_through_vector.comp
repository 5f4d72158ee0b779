#version 450
// A specialised size is read through gl_WorkGroupSize, the one form that SPIRV-Cross declares.
// args:
// args: -O
// specialize: 0 1
// expect: 1 1 1
// lacks: OpDecorate (%\w+) SpecId 0[\s\S]*OpStore %\w+ \1$
layout(local_size_x_id = 0) in;
layout(binding = 0) buffer Data { uint direct; uint copied; uint fixed_size; };
void main() {
  direct = gl_WorkGroupSize.x;
  uvec3 size = gl_WorkGroupSize;
  copied = size.x;
  fixed_size = gl_WorkGroupSize.y;
}
