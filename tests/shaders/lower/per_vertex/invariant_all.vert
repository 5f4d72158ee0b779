#version 450
#pragma STDGL invariant(all)
// has: OpMemberDecorate %gl_PerVertex 0 Invariant
// has: OpDecorate %shade Invariant
// lacks: OpDecorate %corner Invariant
layout(location = 0) in vec4 corner;
layout(location = 0) out vec4 shade;
void main() {
  gl_Position = corner;
  shade = corner;
}
