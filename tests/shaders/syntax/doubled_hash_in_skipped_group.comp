#version 450
// expect: 2
layout(binding = 0) buffer Data { int value; };
#ifdef ABSENT
const int kChosen = 1;
##else
const int kChosen = 2;
#endif
void main() { value = kChosen; }
