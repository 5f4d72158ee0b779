#version 460
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
// has: OpCapability LongVectorEXT
// has: OpTypeVector %float 1\n
// has: OpTypeVector %float 7
// has: OpTypeVectorIdEXT %float %kLanes
// has: OpMemberDecorate %Data 1 Offset 16
// has: OpMemberDecorate %Data 2 Offset 44
// has: OpStore %\w+ %float_55
layout(constant_id = 0) const uint kLanes = 9;
layout(binding = 0) buffer Data { vector<float, 1> one; vector<float, 7> seven; float sum; };
const vector<float, 5> kSteps = vector<float, 5>(1, 2, vec3(3, 4, 5));
void main() {
  sum = dot(kSteps, kSteps);
  vector<float, kLanes> open = vector<float, kLanes>(one[0]) * 2;
  seven = mix(seven, vector<float, 7>(kSteps, open), lessThan(seven, sin(seven)));
  one = vector<float, 1>(seven) + vector<float, 1>(open.length());
}
