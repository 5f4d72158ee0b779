#version 450
// has: OpMemberDecorate %Block 1 Location 3
layout(location = 0) out Block { layout(location = 0) float inner[]; float next; };
void main() { inner[2] = next = 1.0; }
