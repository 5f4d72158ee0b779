#version 400
// args: --dialect=gl
subroutine vec4 Shade();  // error[no-form-in-vulkan]: Vulkan has no subroutines
subroutine uniform Shade shade;
out vec4 color;
void main() { color = shade(); }
