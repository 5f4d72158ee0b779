#version 450
layout(location = 0, component = 0) out float first;
layout(location = 0, component = 1) out int second;  // error[location-alias-mismatch]: the same kind of component
layout(location = 1, component = 1) out mat2 matrix;  // error[component-needs-vector]: needs a scalar or a vector
layout(component = 1) out float alone;  // error[layout-needs-location]: needs a 'location' too
layout(location = 8) out Many { layout(location = 9) float member; } many[2];  // error[block-array-member-location]: locations of their own
void main() {}
