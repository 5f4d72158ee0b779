#version 430
// args: --dialect=gl
// has: OpSwitch %\w+ %\w+ 7 %\w+ 1 %\w+$
// has: "gl_Subroutine.comp.steps"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int words[]; };
subroutine void Step(inout int value, const int by);
subroutine(Step) void add(inout int value, const int by) { value += by; }
layout(index = 7) subroutine(Step) void scale(inout int value, const int by) { value *= by; }
subroutine uniform Step steps[2];
void run(int count) {
  for (int i = 0; i < count; ++i) steps[i](words[0], 3);
}
subroutine(Step) void shift(inout int value, const int by) { value <<= by; }
void main() { run(steps.length()); }
