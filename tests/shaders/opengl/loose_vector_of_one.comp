#version 450
#extension GL_EXT_long_vector : require
// args: --dialect=relaxed
// error@0: needs a constant size of 2 or more
uniform vector<float, 1> loose;
shared float copy;
void main() { copy = loose[0]; }
