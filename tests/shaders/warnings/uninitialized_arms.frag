#version 450
// args: -Wuninitialized
layout(location = 0) in float given;
layout(location = 0) out float color;
void main() {
  float apart;
  if (given > 0.0) {
    apart = 1.0;
  } else {
    color = apart;  // warning[uninitialized]: 'apart' is read before it is written
  }
  float joined;
  if (given > 1.0) {
    if (given > 2.0) joined = 1.0;
  } else {
    color = 0.0;
  }
  color += joined;
  float carried;
  for (int trip = 0; trip < 2; ++trip) {
    float fresh;
    if (trip == 0) {
      carried = fresh = 1.0;
    } else {
      color += carried + fresh;  // warning[uninitialized]: 'fresh' is read before it is written
    }
  }
}
