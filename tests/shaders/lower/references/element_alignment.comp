#version 460
#extension GL_EXT_buffer_reference : require
// An element claims no more than its stride, and a reference no more than its size.
// has: OpLoad %float %\w+ Aligned 4$
// has: OpLoad %v4float %\w+ Aligned 16$
// has: OpLoad %_ptr_PhysicalStorageBuffer_Floats %\w+ Aligned 8$
layout(buffer_reference) buffer Floats { float at[]; };
layout(buffer_reference) buffer Root { Floats floats; vec4 scale; };
layout(push_constant) uniform Push { Root root; };
layout(binding = 0) buffer Result { vec4 result; };
void main() { result = root.floats.at[0] * root.scale; }
