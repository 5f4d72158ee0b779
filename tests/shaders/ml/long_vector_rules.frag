#version 460
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
layout(constant_id = 0) const uint kLanes = 9;
layout(location = 0) in vector<float, 5> given;  // error[varying-type]: cannot hold a long vector
layout(binding = 0) buffer Data { vector<float, kLanes> open[2]; };  // error[block-member-type]: a block cannot hold
void main() {
  vector<float, 5> five;
  vector<float, 70000> huge;  // error[vector-too-long]: at most 65532 components
  five.x;  // error[no-such-member]: has no member 'x'
  five[5];  // error[index-out-of-range]: out of range
  vector<float, 6>(five);  // error[too-few-components]: needs 6 components
  vector<float, (kLanes + 1)>(vector<float, kLanes>(1));  // error[specialized-size-constructed]: whose length specialization can change
}
