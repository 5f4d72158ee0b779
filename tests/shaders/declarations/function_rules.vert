#version 450
struct Pair { int first; int first; };  // error[member-redefinition]: already a member called 'first'
void[2] nothing();  // error[void-not-allowed]: no arrays of 'void'
void outer() {
  void inner() {}  // error[function-defined-in-function]: cannot be defined inside another
}
void main(int argument) {  // error[entry-point-signature]: cannot have parameters
}
