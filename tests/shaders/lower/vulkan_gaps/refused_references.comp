#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer List { int count; int items[]; };
void main() {
  List list;
  list.count = list.items.length();  // error[length-unknowable]: has no known length
}
