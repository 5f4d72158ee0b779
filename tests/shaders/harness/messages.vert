#version 450
#extension GL_ACME_not_real : enable  // warning[extension-not-supported]: GL_ACME_not_real
void main() {
  float a = missing_one;  // error[undeclared-identifier]: missing_one
  // error[undeclared-identifier]@+1: missing_two
  float b = missing_two;
}
