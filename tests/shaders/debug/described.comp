#version 450
// args: -gV
// args: -gVS
// input: 2.0
// expect: 2.0 13.0
// has: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// count: 1 %\w+ DebugCompilationUnit\b
// count: 1 %\w+ DebugEntryPoint\b
// count: 2 %\w+ DebugSource\b
// count: 3 %\w+ DebugFunctionDefinition\b
// count: 2 %\w+ DebugLexicalBlock\b
// has: (%\w+) = OpString "Sum"[^]*DebugTypeComposite \1 %uint_1 %\w+ %uint_22
// has: (%\w+) = OpString "terms"[^]*DebugTypeMember \1
// has: (%\w+) = OpString "data"[^]*DebugGlobalVariable \1 .* %data
// has: (%\w+) = OpString "kTrips"[^]*DebugGlobalVariable \1 .* %int_2
// has: (%\w+) = OpString "term"[^]*DebugLocalVariable \1 .* %uint_4 %uint_2$
// has: (%\w+) = OpString "scaled"[^]*(%\w+) = \S+ %void %\w+ DebugLocalVariable \1 [^]*DebugDeclare \2 %scaled
// has: DebugLine %\w+ %uint_3 %uint_3 .*\n.*OpFMul
// lacks: ^OpLine
#include "scale.glsl"
layout(binding = 0) buffer Data { float given; float result; } data;
struct Sum { float terms[2]; mat2 unused; };
const int kTrips = 2;

void add(inout Sum sum, float term) { sum.terms[0] += term; }

void main() {
  Sum sum = Sum(float[](1, 0), mat2(0));
  for (int i = 0; i < kTrips; ++i) {
    float scaled = scale(data.given);
    add(sum, scaled);
  }
  data.result = sum.terms[0];
}
