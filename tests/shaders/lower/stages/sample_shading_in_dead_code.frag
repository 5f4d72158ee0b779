#version 450
// Dead code of a function that runs turns on sample shading. A function that is never called does not.
// args:
// args: -O
// has: BuiltIn SamplePosition
// lacks: BuiltIn SampleId
layout(location = 0) out vec2 color;
int never_called() { return gl_SampleID; }
void main() {
  color = vec2(1);
  return;
  color = gl_SamplePosition;
}
