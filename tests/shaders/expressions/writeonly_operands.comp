#version 450
// glslc refuses the reads that have an error here, and overlooks the others.
struct Box { int held; };
layout(binding = 0) writeonly buffer Sink { int number; bool flag; ivec2 pair; };
layout(binding = 1) buffer Data { int result; int table[4]; };
int same(int value) { return value; }
void main() {
  result = number;               // error[read-of-writeonly]: 'number'
  result += pair.x;              // error[read-of-writeonly]: 'pair'
  result = 1 + number;           // error[read-of-writeonly]: 'number'
  result = -number;              // error[read-of-writeonly]: 'number'
  result = flag ? 1 : 2;         // error[read-of-writeonly]: 'flag'
  result = true ? 1 : number;    // error[read-of-writeonly]: 'number'
  ++number;                      // error[read-of-writeonly]: 'number'
  float converted = number;      // error[read-of-writeonly]: 'number'
  ivec3 spread = ivec3(number);  // error[read-of-writeonly]: 'number'
  Box box = Box(number);         // error[read-of-writeonly]: 'number'

  result = same(number) + table[number] + ivec2(number, 1).x + (1, number);
  int list[] = {number};
  if (flag) {
    number += 1;
  }
}
