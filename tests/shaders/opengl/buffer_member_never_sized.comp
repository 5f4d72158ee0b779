#version 430
// args: --dialect=gl
layout(local_size_x = 1) in;
buffer Data {
  int terms[];  // error[unsized-member-not-last]: 'terms'
  int sums[];
};
void main() { sums[0] = 1; }
