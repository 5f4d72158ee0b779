#version 450
layout(binding = 0) buffer B { float a[]; layout(offset = 4) float b; };  // error[offset-overlap]: offset 4 lies in or before
void main() { a[2] = b; }
