#version 450
// args: -gV
// has: DebugSource %\w+$
// lacks: local_size_x
layout(local_size_x = 1) in;
void main() {}
