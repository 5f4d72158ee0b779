#version 450
#extension GL_EXT_uniform_buffer_unsized_array : require
// args: -fclamp-indices
// lacks: OpArrayLength
layout(binding = 0) uniform Open { int index; vec4 values[]; };
layout(location = 0) out vec4 color;
void main() { color = values[index]; }
