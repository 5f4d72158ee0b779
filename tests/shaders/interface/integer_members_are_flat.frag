#version 450
// args: -Wpedantic --target-env=vulkan1.3
// has: OpMemberDecorate %Cell 0 Flat
// has: OpDecorate %material Flat
// has: OpDecorate %weight Flat
// lacks: OpMemberDecorate %Cluster 0 Flat
#extension GL_EXT_mesh_shader : require
layout(location = 0) in Cell { int row; };  // warning[varying-needs-flat]: 'flat'
layout(location = 1) perprimitiveEXT in Cluster { int cluster; };
layout(location = 2) perprimitiveEXT in int material;
layout(location = 3) perprimitiveEXT in double weight;
layout(location = 0) out int sum;
void main() { sum = row + cluster + material + int(weight); }
