#version 450
// A line beyond the end of the file must not refer to its text.
// args: -gVS
// has: DebugSource %\w+ %\w+$
// has: (%\w+) = OpString "generator.py"[^]*(%\w+) = \S+ %void %\w+ DebugSource \1$[^]*DebugLine \2 %uint_5000
layout(binding = 0) buffer Data { int value; };
void main() {
#line 5000 "generator.py"
  value = 1;
}
