#version 450
// input: 2
// expect: 2 14 -3 16 1 7 1 5 4 4
layout(binding = 0) buffer Data { int two; int results[]; };
void main() {
  results[0] = two + 3 * 4;
  results[1] = two - 3 - two;
  results[2] = two << 1 + two;
  results[3] = int(two < 3 == two > 1);
  results[4] = two | 5 ^ two & 1;
  results[5] = int(two == 2 || two == 3 && two == 4);
  results[6] = two == 1 ? 4 : two == 2 ? 5 : 6;
  results[7] = results[8] = (two, -two * -two);
}
