#version 450
void main() {
  if (true) {
}
void first() {}  // error[function-defined-in-function]: is a '}' missing?
void second() { first(); }
