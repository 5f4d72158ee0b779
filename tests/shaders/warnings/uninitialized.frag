#version 450
// args: -Wuninitialized
layout(location = 0) flat in int n;
layout(location = 0) out vec4 color;

void read_output(out float x) {
  x += 1;  // warning[uninitialized]: 'x' is read before it is written [-Wuninitialized]
}

void main() {
  float never;  // note: declared here
  color.x = never;  // warning[uninitialized]: 'never' is read before it is written
  color.y = never;

  float sum;
  for (int i = 0; i < n; ++i) {
    if (i > 2) sum += i;  // warning[uninitialized]: 'sum' is read before it is written
  }

  float late;
  if (n > 0) color.z = sqrt(late);  // warning[uninitialized]: 'late' is read before it is written
  late = 1;

  for (int i; i < n; ++i) {  // warning[uninitialized]: 'i' is read before it is written
    float fresh;
    if (i > 0) color.w = fresh;  // warning[uninitialized]: 'fresh' is read before it is written
    fresh = 1;
  }

  int index;
  color[index] = 0;  // warning[uninitialized]: 'index' is read before it is written
}
