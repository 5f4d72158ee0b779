#version 450
// count: 2 OpMemberDecorate %Results \d Invariant
layout(location = 0) out Results { float a; float b; } results;
invariant results;
void main() { results.a = results.b = 1.0; }
