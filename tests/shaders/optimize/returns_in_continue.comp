#version 450
// Once `always` is known, no arm of the `if` reaches its merge block.
// input: 1
// expect: 1 3
layout(binding = 0) buffer Data { int choice; int trips; };
bool goes_on(bool always) {
  for (int i = 0; i < choice; ++i) {
    if (choice > 0) {
      return trips < 3;
    } else if (always) {
      return false;
    }
  }
  return false;
}
void main() {
  do {
    ++trips;
  } while (goes_on(true));
}
