#version 450
struct Pair { int first; int first; };  // error: already a member called 'first'
void[2] nothing();  // error: no arrays of 'void'
void outer() {
  void inner() {}  // error: cannot be defined inside another
}
void main(int argument) {  // error: cannot have parameters
}
