#version 450
// args: --dialect=relaxed
layout(constant_id = 0) const int kCount = 2;
struct Layers { sampler2D maps[kCount]; };
layout(binding = 0) uniform sampler2D grid[2][kCount];  // error[specialized-nested-descriptors]: 'grid' needs constant sizes
layout(binding = 1) uniform Cell { float value; } cells[kCount][2];  // error[specialized-nested-descriptors]: 'cells'
uniform Layers layers;  // error[specialized-nested-descriptors]: 'layers'
uniform float gains[kCount];  // error[specialized-uniform-size]: needs a constant size
layout(binding = 2) uniform sampler2D row[kCount];
void main() {}
