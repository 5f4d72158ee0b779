#version 450
// input: 1
// expect: 1  1100 1000 10 1111  13 4 3 2
layout(binding = 0) buffer Data { int one; int r[]; };

int falls(int selector) {
  int sum = 0;
  switch (selector) {
    case 0: sum += 1;
    case 1: sum += 10;
      if (selector == 1) break;
    default: sum += 100;
    case 2:
    case 3: sum += 1000;
  }
  return sum;
}

int first_square_above(int bound) {
  for (int i = 0;; ++i) {
    if (i * i > bound) return i;
  }
}

void main() {
  r[0] = falls(one + 8);
  r[1] = falls(one + 2);
  r[2] = falls(one);
  r[3] = falls(one - 1);

  for (int i = one; i < 9; ++i) {
    switch (i % 3) {
      case 0: continue;
      case 1: r[4] += i * one; break;
      default: if (i == 2) r[4] += 1;
    }
  }
  r[5] = first_square_above(9 * one);
  int trips = 0;
  do {
    if (++trips == 1) continue;
  } while (trips < 3 && one == 1);
  r[6] = trips;
  while (bool goes_on = r[7] < 2) ++r[7];
}
