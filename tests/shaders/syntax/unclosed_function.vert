#version 450
void main() {
  if (true) {
}
void first() {}  // error: is a '}' missing?
void second() { first(); }
