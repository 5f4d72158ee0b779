#version 450
// Each pixel takes another way through the statements.
// opengl: glsl330 essl300
layout(location = 0) out vec4 color;

int calls = 0;
bool counted(bool value) { calls++; return value; }

int search(int n) {
  for (int i = 0; i < 6; i++) {
    switch (i + n) {
      case 2: continue;
      case 7: return i * 10;
      case 3: calls += 2;
      default: calls += 3;
      case 9: if (n > 4) break;
      case 11: calls += 5; break;
    }
    calls *= 2;
  }
  return -1;
}

void split(int whole, out int low, inout int high) { low = whole & 3; high += whole >> 2; }

void main() {
  int n = int(gl_FragCoord.x) + 4 * int(gl_FragCoord.y);
  int a = 1, b = n;
  for (int i = 0; i < n; i++) {
    int swapped = a;
    a = b;
    b = swapped + (i % 3 == 0 ? 1 : 0);
  }
  // The step needs statements of its own, and `continue` leads to it.
  for (int i = 0; i < 9; i += counted(i > 2) && counted(n > 5) ? 2 : 1) {
    if (i == n % 4) continue;
    a += i;
  }
  int steps = 0;
  do {
    if (++steps == 2) continue;
    b += steps;
  } while (steps < n && (counted(steps < 5) || counted(n == 9)));
  // A variable that carries its value from one iteration to the next, with no store before the loop.
  int carried;
  for (int i = 0; i < 3; i++) {
    if (i == 0) carried = n; else carried += i;
    b += carried;
  }
  int before = calls + search(n) + calls;
  int parts[2] = int[](0, 7);
  split(n + a, parts[0], parts[1]);
  int old = a++;
  color = vec4(a * 3 + old, b, before + calls, parts[0] + 4 * parts[1]);
}
