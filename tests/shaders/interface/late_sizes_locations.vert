#version 450
// An array that its uses size, or a redeclaration, still cannot overlap its neighbour.
layout(location = 0) out float by_use[];  // error[location-overlap]: location 1 is already used
layout(location = 1) out float after_use;
layout(location = 8) out Block { float inner[]; layout(location = 9) float next; };  // error[location-overlap]: location 9 is already used
void main() { by_use[2] = inner[1] = 1.0; }
