#version 450
#extension GL_EXT_buffer_reference : require
struct Sample { float weight; double total; };
layout(buffer_reference, buffer_reference_align = 4) buffer Samples { Samples next; Sample at[]; };
layout(push_constant) uniform Arguments { Samples samples; };
void main() {
  samples.next.at[0].weight = 1.0;
  samples.at[1].total = 1.0;  // error[reference-align-too-small]: an alignment of 8
}
