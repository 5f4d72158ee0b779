#version 450
// args: -Wunused-variable
float forgotten;  // warning[unused-variable]: unused variable 'forgotten' [-Wunused-variable]
void uncalled() {
  const int kLocal = 1;  // warning[unused-variable]: unused variable 'kLocal'
}
void main() {
  float used = 1, spare = used;  // warning[unused-variable]: unused variable 'spare'
}
