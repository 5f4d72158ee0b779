#version 430
// args: --dialect=gl
// args: --dialect=gl -fauto-bind-uniforms -fauto-map-locations
// OpenGL numbers each kind of resource apart. The first to want a number keeps it.
// has: OpDecorate %first Binding 2
// has: OpDecorate %scene Binding 1
// has: OpDecorate %second Binding 3
// has: OpDecorate %picture Binding 0
// has: OpDecorate %alpha Location 0
// has: OpDecorate %fixed_place Location 1
// has: OpDecorate %tilt Location 2
// has: OpDecorate %zoom Location 5
layout(binding = 2) uniform sampler2D first;
layout(binding = 2) uniform Scene { float time; } scene;
layout(binding = 2) uniform sampler2D second;
layout(binding = 0, rgba8) uniform image2D picture;
in float zoom;
in mat3 tilt;
in float alpha;
layout(location = 1) in vec2 fixed_place;
void main() {}
