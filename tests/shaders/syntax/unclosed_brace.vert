#version 450
void main() {
  if (true) {
    gl_Position = vec4(0);  // error[missing-closing-brace]: expected '}' before the end of the file
