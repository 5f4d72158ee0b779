#version 450
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_null_initializer : require
// args: -Wpedantic --target-env=vulkan1.2
// expect: 4 1 6 9 3 2 0 7 3
layout(binding = 0) buffer Data { int at[]; } data;
layout(buffer_reference) buffer Node { int value; };
int twice(int x) { return 2 * x; }
void main() {
  +data.at[0] = 4;
  data.at[1] = int(+true);  // warning[invalid-operand]: 'bool'
  data.at[2] = (twice)(3);  // warning[callee-in-parentheses]: parentheses
  twice;  // warning[function-not-called]: 'twice'
  (false ? data : data).at[3] = 9;  // warning[whole-block-used]: cannot select
  data.at[4] = struct Pair { int a, b; }(2, 3).b;  // warning[struct-defined-in-expression]: struct
  data.at[5] = vec2(0).length(void);
  Node none = {};
  data.at[6] = int(uvec2(none).x + uvec2(none).y);
  switch (data.at[0]) {
    int scratch;  // warning[statement-before-label]: must follow a label
    const int kFour = 4;
    case kFour: scratch = 7; data.at[7] = scratch;
  }
  do int count = ++data.at[8]; while (count < 3);
}
