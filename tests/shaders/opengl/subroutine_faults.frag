#version 430
// args: --dialect=gl
subroutine vec4 Shade();
subroutine vec4 Lonely();
layout(index = 3) subroutine(Shade) vec4 red() { return vec4(1, 0, 0, 1); }
layout(index = 3) subroutine(Shade) vec4 green() { return vec4(0, 1, 0, 1); }  // error[subroutine-index-reused]: index 3
layout(index = 256) subroutine(Shade) vec4 blue() { return vec4(0, 0, 1, 1); }  // error[subroutine-index-range]: at most 255
layout(location = 0) subroutine uniform Shade shades[2];
layout(location = 1) subroutine uniform Shade shade;  // error[location-overlap]: location 1
subroutine uniform Lonely lonely;  // error[subroutine-type-without-function]: 'lonely'
out vec4 color;
void main() { color = shade() + lonely(); }
