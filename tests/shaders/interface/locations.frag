#version 450
layout(location = 0) in mat2 two_locations;
layout(location = 1) in float overlapping;  // error[location-overlap]: location 1 is already used
layout(location = 2, component = 0) in vec2 low;
layout(location = 2, component = 2) in vec2 high;
layout(location = 3, component = 2) in vec3 spilling;  // error[component-does-not-fit]: does not fit a location from component 2
layout(location = 4) in int whole;  // error[varying-needs-flat]: must be 'flat'
layout(location = 5) in bool flag;  // error[varying-type]: cannot hold a 'bool'
in float unplaced;  // error[location-missing]: 'unplaced' needs 'layout(location = N)'
layout(locaton = 6) in float misspelt;  // error[layout-unknown]: unknown layout qualifier 'locaton'; did you mean 'location'?
layout(location = 0) out mat2 matrix;  // error[varying-type]: cannot be a struct or a matrix
layout(location = 1) flat out vec4 flat_color;  // error[qualifier-not-allowed]: 'flat' cannot be used on a fragment output
void main() {}
