#version 450
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
// args: --target-env=vulkan1.1
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {
  EmitStreamVertex(gl_PrimitiveIDIn);  // error[argument-not-constant]: needs its stream to be a constant
  EndStreamPrimitive(-1);              // error[stream-out-of-range]: the stream must be from 0 to 3
  subgroupClusteredAdd(1.0, 3);        // error[cluster-size-invalid]: must be a power of 2
  subgroupBroadcast(1.0, gl_PrimitiveIDIn);  // error[argument-not-constant]: before SPIR-V 1.5
}
