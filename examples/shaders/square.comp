#version 450

layout(local_size_x = 8) in;

layout(binding = 0) readonly buffer Given { float given[]; };
layout(binding = 3) writeonly buffer Squared { float squared[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  squared[i] = given[i] * given[i];
}
