#version 450
// Each copy here can be told from its original.
// input: 1 3 4
// expect: 1 13 14  4 14 2 8 5 0 4
layout(binding = 0) buffer Data { int one; int pair[2]; int results[7]; };
layout(binding = 0) buffer Alias { int same_one; int same_pair[2]; };
int global[2] = int[](1, 2);
void bump() { global[1] += 1; }
int after_change(int values[2]) { bump(); return values[one]; }
int sees_old(inout int values[2]) { values[one] = 8; return global[1]; }
int through_both(int before[2], inout int after[2]) { after[one] = 0; return before[one]; }
void main() {
  int old[2] = pair;
  same_pair[1] += 10;
  results[0] = old[one];
  int now[2] = pair;
  for (int i = 0; i < 2; ++i) {
    results[1] = now[i] - (i == 0 ? 1000 : 0);
    pair[0] = 13;
  }
  results[2] = after_change(global);
  results[3] = sees_old(global) + global[1] - 3;
  int own[2] = int[](0, 5);
  results[4] = through_both(own, own);
  results[5] = own[1];
  switch (one) {
    case 1: int skipped[2] = int[](2, 4 * one);
    case 2: results[6] = skipped[one];
  }
}
