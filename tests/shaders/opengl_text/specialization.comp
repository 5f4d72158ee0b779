#version 450
// The host sets specialisation constants through macros, also those that size arrays and workgroups.
// opengl: glsl430 essl310
// specialize: 0 3
// specialize: 1 5
// specialize: 2 2.5
// specialize: 3 1
// expect: 3 10 7.5 9 3
layout(local_size_x_id = 0) in;
layout(constant_id = 0) const uint kTwin = 8u;
layout(constant_id = 1) const int kLength = 1;
layout(constant_id = 2) const float kScale = 1.0;
layout(constant_id = 3) const bool kIsLong = false;
layout(binding = 0) buffer Data { uint count; int length; float scaled; int last; uint twin; };

void main() {
  int values[kLength * 2];
  for (int i = 0; i < values.length(); i++) values[i] = i;
  atomicAdd(count, 1u);
  length = values.length();
  scaled = kScale * gl_WorkGroupSize.x;
  // With the defaults, this index is out of range, which GLSL would refuse.
  if (kIsLong) last = values[9];
  twin = kTwin;
}
