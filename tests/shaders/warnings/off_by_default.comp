#version 450
// args: -Werror
// args: -Werror -Wall -Wno-uninitialized -Wno-unused-variable -Wno-return-type -Wno-unwritten-out -Wno-unused-value
// has: OpEntryPoint
int careless(out int forgotten) {
  int unused, unset;
  1 + 1;
  if (unset > 0) return 1;
}
void main() {}
