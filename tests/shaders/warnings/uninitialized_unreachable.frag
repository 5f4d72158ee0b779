#version 450
// args: -Wuninitialized
const bool FLAT = true;
layout(location = 0) flat in int mode;
layout(location = 0) out float color;
float after_return() {
  float shade;
  if (FLAT) return 1.0;
  else shade = 0.5;
  return shade;
}
void main() {
  float a, b, c, d, e, reached;
  if (!FLAT && a > 0.0) color = 0.0;
  if (FLAT || b > 0.0) color = after_return();
  while (!FLAT) color = c;
  for (;; color += d) break;
  switch (mode) {
    case 0: break; color = e;
    case 1: color = reached;  // warning[uninitialized]: 'reached' is read before it is written
  }
}
