#version 450
// input: 1
// expect: 1  13 1  46 0  7 8  1234  5
layout(binding = 0) buffer Data { int one; int r[]; };
int trail = 0;

bool note(int digit, bool result) {
  trail = trail * 10 + digit;
  return result;
}
int counted(int digit) { return int(note(digit, true)); }

void main() {
  bool yes = one == 1;
  r[1] = int(note(1, !yes) && note(2, yes) || note(3, yes));
  r[0] = trail;

  trail = 0;
  r[3] = int(note(4, !yes) ? note(5, yes) : note(6, !yes));
  r[2] = trail;

  int x = 7;
  r[4] = x++;
  r[5] = x;

  trail = 0;
  ivec2 sums = ivec2(counted(1) + counted(2), (counted(3), counted(4)));
  r[6] = trail;
  r[7] = sums.x * 2 + sums.y;
}
