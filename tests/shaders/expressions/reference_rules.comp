#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_null_initializer : require
// args: --target-env=vulkan1.2
layout(buffer_reference) buffer Later;
layout(buffer_reference) buffer Open { int items[]; };
layout(push_constant) uniform Roots { Later later; Open open; };
void early() { later.value = 1; }  // error[reference-incomplete]: have not been declared yet
layout(buffer_reference) buffer Later { int value; };
void main() {
  Later from_float = Later(1.0);  // error[invalid-address-cast]: an address is one 'uint64_t' or 'uvec2'
  Later empty[2] = {};  // error[no-null-value]: has no null value
  Open next = open + 1;  // error[reference-without-size]: ends in a run-time array
}
