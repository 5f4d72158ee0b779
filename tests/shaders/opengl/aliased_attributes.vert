#version 440
// args: --dialect=gl
layout(location = 0) in vec3 point;
layout(location = 0, component = 2) in float weight;  // error[aliased-in-vulkan]: Vulkan has no aliased attributes, but 'point' and 'weight' overlap
layout(location = 0, component = 3) in float apart;
layout(location = 0) in vec4 unused;
void main() { gl_Position = gl_VertexID == 0 ? vec4(point, apart) : vec4(weight); }
