#version 450
void mian() {}  // error: the shader has no entry point; define 'void main()'
