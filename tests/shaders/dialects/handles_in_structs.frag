#version 420
#extension GL_ARB_bindless_texture : require
// args: --dialect=gl -fsyntax-only
struct Images {
  writeonly image2D written;
  layout(r32f) image2D formatted;
  layout(r32i) image2D mismatched[2];  // error[image-format-mismatch]: format 'r32i' does not suit
  image2D unformatted;  // error[image-needs-format]: needs a format
};
void main() {}
