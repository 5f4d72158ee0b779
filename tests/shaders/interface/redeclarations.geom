#version 450
layout(triangles) in;
layout(points, max_vertices = 1) out;
layout(location = 0) in float wrong_length[2];  // error[arrayed-length-mismatch]: 'wrong_length' has 2 elements, but this stage's layout needs 3
layout(location = 1) in float not_arrayed;  // error[varying-not-arrayed]: must be an array
in gl_PerVertex { vec4 gl_Position; } gl_in[];
out gl_PerVertex {
  vec3 gl_Position;  // error[builtin-type]: 'gl_Position' must keep its type, 'vec4'
  float gl_ClipDistance[9];  // error[builtin-array-too-long]: at most 'gl_MaxClipDistances'
  float extra;  // error[builtin-block-member-unknown]: 'gl_PerVertex' has no member 'extra'
};
out gl_PerVertex { vec4 gl_Position; };  // error[builtin-block-redeclared-late]: can be redeclared only once
void main() {
  gl_Position = gl_in[2].gl_Position;
  gl_in[0].gl_PointSize;  // error[builtin-member-left-out]: 'gl_PointSize' is not among the members of 'gl_PerVertex'
  gl_PointSize = 1.0;  // error[builtin-member-left-out]: 'gl_PointSize' is not among the members of 'gl_PerVertex'
}
invariant gl_Position;  // error[qualified-after-use]: cannot be qualified after it has been used
