#version 450
#extension GL_KHR_shader_subgroup_basic : require
// args: --dialect=gl -fsyntax-only
// args: --dialect=gl --target-env=vulkan1.1
layout(local_size_x = 1) in;
void main() { subgroupBarrier(); }
