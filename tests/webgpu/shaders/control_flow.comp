#version 450
// Fall-through, loops that only return, and functions whose end cannot be reached.
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { int results[]; };
int first_multiple(int n) { for (int i = 1;; ++i) { if (i * n % 6 == 0) { return i; } } }
int pick(int n) { switch (n) { case 0: return 4; case 1: case 2: return 5; default: return 6; } }
void main() {
  int n = int(gl_LocalInvocationIndex), sum = 0;
  for (int i = 0, j = 9; i < j; ++i, --j) {
    switch (n + i) {
      case 1: sum += 1;
      default: sum += 2; if (j == 7) { continue; }
      case 4: sum *= 3; break;
      case 6: if (i > 1) { break; } sum -= 5;
    }
    sum ^= j;
  }
  do { if (++sum % 3 == 0) { continue; } sum += n; } while (sum % 4 != 0);
  if (n > 100) { while (true) { ++sum; } }
  results[n] = sum + 1000 * first_multiple(n) + 100000 * pick(n);
}
