#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(buffer_reference) buffer List { int count; int items[]; };
void main() {
  List none = {};  // error: a reference has no null value
  List list;
  list.count = list.items.length();  // error: has no known length
}
