#version 300 es
// args: --dialect=gl
uniform int mode;
int pick() {
  switch (mode) {
    pick;  // error[function-not-called]: needs arguments // error[statement-before-label]: follow a label
    case 1u: return;  // error[label-type-mismatch]: 'uint' // error[return-value-missing]: 'int'
  }
  return 0;
}
void main() {}
