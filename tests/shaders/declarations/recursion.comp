#version 450
int odd(int n);
int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); }  // error[recursion]: is recursive
void main() { even(4); }
