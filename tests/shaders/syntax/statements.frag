#version 460
layout(location = 0) flat in int choice;
int nothing() {}  // error[missing-return]: 'nothing' must return 'int', but has no 'return'
void something() { return 1; }  // error[return-value-unexpected]: 'something' is 'void', so it cannot return a value
vec2 narrow() { return vec3(0); }  // error[return-type-mismatch]: cannot return 'vec3' from 'narrow', which returns 'vec2'
void main() {
  break;  // error[break-outside-loop]: 'break' must be inside a loop or a switch
  switch (choice) {
    choice;  // error[statement-before-label]: a statement in a switch must follow a label
    case 1:
      continue;  // error[continue-outside-loop]: 'continue' must be inside a loop
    case 2 - 1:  // error[duplicate-label]: the switch already has this label
      { case 3: ; }  // error[label-outside-switch]: a label must stand directly inside a switch
    case choice:  // error[constant-integer-required]: a case label must be a constant integer
      break;
    default:  // error[label-without-statement]: the last label of a switch must be followed by a statement
  }
  switch (1.0) {}  // error[switch-not-integer]: a switch needs an integer, not 'float'
  while (choice) {}  // error[condition-not-bool]: a condition must be 'bool', not 'int'
  for (int i = 0; i < 2; ++i) { int i; }  // error[redefinition]: redefinition of 'i'
}
