#version 100
// args: --dialect=webgl1
// has: SClamp \S+ %int_0 %int_3
// has: OpStore %never_written
// lacks: OpCapability ClipDistance
attribute float slot;
uniform vec4 places[4];
varying vec2 never_written;
void main() { gl_Position = places[int(slot)]; }
