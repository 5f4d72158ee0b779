#version 400
// args: --dialect=gl
subroutine vec4 Shade();
subroutine uniform Shade shade;
subroutine(Shade) vec4 again() { return shade(); }  // error[recursion]: recursive
out vec4 color;
void main() { color = again(); }
