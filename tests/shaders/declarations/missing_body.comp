#version 450
float missing();
float never_called();
void main() {
  missing();  // error[function-not-defined]: 'missing' is called but never defined
}
