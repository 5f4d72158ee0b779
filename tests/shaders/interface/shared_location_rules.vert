#version 450
layout(location = 0) out dvec3 wide[2];
layout(location = 2, component = 2) out double inside;  // error[location-overlap]: location 2
layout(location = 4) out float plain;
layout(location = 4, component = 1) centroid out float other;  // error[location-alias-mismatch]: interpolation
out Members {
  layout(location = 5) flat float first;
  layout(location = 5, component = 1) float second;  // error[location-alias-mismatch]: interpolation
};
layout(location = 6, component = 0) out mat2 square;  // error[component-needs-vector]: 'mat2'
layout(location = 8, component = 3) out vec2 spills;  // error[component-does-not-fit]: 'vec2'
layout(component = 1) out float nowhere;  // error[layout-needs-location]: 'component'
out Some { layout(location = 9) float placed; float unplaced; };  // error[member-needs-location]: every member
layout(location = 10) out Many { layout(location = 12) float each; } many[2];  // error[block-array-member-location]: array of blocks
out float unnumbered;  // error[location-missing]: 'unnumbered'
void main() {}
