#version 450
float grows[];
void main() {
  grows.length();  // error[length-not-known-yet]: declare it with a size
  grows[3] = 1.0;
}
