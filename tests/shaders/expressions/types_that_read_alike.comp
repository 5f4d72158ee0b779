#version 450
layout(constant_id = 0) const int kCount = 16;
const int kHalf = kCount / 2;
struct Point { int x; };
Point origin;
shared int named[kHalf];
shared int written[kCount / 2];
void main() {
  struct Point { int x; };
  // note@0: two types of one name
  Point copy = origin;  // error[initializer-type-mismatch]: 'Point' with 'Point'
  // note@0: must be written the same way
  named = written;  // error[assignment-type-mismatch]: cannot assign
}
