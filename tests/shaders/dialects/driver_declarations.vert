#version 450
// args: --dialect=gl
uniform atomic_uint unbound;  // error[counter-needs-binding]: binding
layout(binding = 0, location = 1) uniform atomic_uint located;  // error[counter-location]: a location
layout(binding = 0, offset = 2) uniform atomic_uint odd;  // error[counter-offset-misaligned]: of 4
uniform Shared { layout(offset = 4) float x; };  // error[offset-needs-packing]: 'std140'
buffer Data { float first[]; float last; };  // Its indices size it, by the link.
float pair[(1, 2)];  // error[size-is-sequence]: a sequence
float global;
void unnamed(float) {}  // error[parameter-needs-name]: a name
void local_type(struct Local { float y; } value) {}  // error[struct-defined-in-parameter]: a parameter
void main() {
  precise global;  // error[qualified-in-other-scope]: 'global'
  gl_ClipDistance[5] = 1.0;
  gl_CullDistance[5] = 1.0;  // error[too-many-distances]: together
}
