#version 450
layout(location = 0) flat in double depth;
layout(location = 0) out float slope;
double never_called() { return dFdx(depth) + interpolateAtOffset(depth, dvec2(0)); }
double called() { return fwidth(depth); }  // error[derivative-of-double]: 'fwidth' cannot take a 'double'
void main() { slope = float(called()); }
