#version 450
layout(binding = 0) uniform Offsets {
  layout(offset = 0) vec4 first;
  layout(offset = 8) float inside;  // error[offset-overlap]: offset 8 lies in or before another member
};
layout(binding = 1) uniform Misaligned { layout(offset = 2) float odd; };  // error[offset-misaligned]: must be a multiple of 4
layout(binding = 2, std430) uniform Tight { float tight; };  // error[feature-unavailable]: 'std430' on a uniform block requires
layout(binding = 3) uniform Opaque { sampler2D map; };  // error[block-member-type]: a block cannot hold a 'sampler2D'
uniform Unbound { float unbound; };  // error[binding-missing]: needs 'layout(binding = N)'
layout(push_constant) uniform First { float one; };
layout(push_constant) uniform Second { float two; };  // error[storage-declared-twice]: a shader can have only one 'push_constant'
layout(binding = 4) readonly buffer Source { float source; };
layout(binding = 5) writeonly buffer Sink { float sink; };
layout(binding = 6) uniform image2D formatless;  // error[image-needs-format]: 'formatless' needs a format
layout(binding = 7, r32i) uniform image2D mismatched;  // error[image-format-mismatch]: format 'r32i' does not suit 'image2D'
layout(local_size_x = 4) in;
layout(local_size_x = 8) in;  // error[layouts-conflict]: 'local_size_x' conflicts with an earlier layout
void main() {
  source = 1.0;  // error[write-to-read-only]: cannot assign to 'source': it is 'readonly'
}
layout(binding = 30) uniform Straddling { float head; layout(offset = 4) vec4 tail; } straddling;  // error[offset-misaligned]: must be a multiple of 16
