#version 450
// args: -Wreturn-type
int one_branch(int n) {  // note: declared to return 'int'
  if (n > 0) return 1;
}  // warning[return-type]: 'one_branch' can reach its end without returning a value [-Wreturn-type]

int no_default(int n) {
  switch (n) { case 0: return 1; }
}  // warning[return-type]: 'no_default' can reach its end

int broken_loop(int n) {
  while (true) {
    if (n > 3) break;
    if (++n == 2) return n;
  }
}  // warning[return-type]: 'broken_loop' can reach its end

int continued(int n) {
  do {
    if (n > 0) continue;
    return 1;
  } while (false);
}  // warning[return-type]: 'continued' can reach its end

void main() {}
