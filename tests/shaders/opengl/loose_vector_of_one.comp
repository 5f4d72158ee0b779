#version 450
#extension GL_EXT_long_vector : require
// args: --dialect=relaxed
uniform vector<float, 1> loose;  // error[specialized-uniform-size]: a vector one of 2 or more
shared float copy;
void main() { copy = loose[0]; }
