#version 450
void mian() {}  // error[entry-point-missing]: the shader has no entry point; define 'void main()'
