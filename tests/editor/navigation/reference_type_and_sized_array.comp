#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
//                              ^^^^ definition node
layout(buffer_reference) buffer Node { Node next; int value; };
//                              ^^^^ reference node
//                                     ^^^^ reference node
//                                                    ^^^^^ definition value
layout(push_constant) uniform Start { Node head; };
//                                    ^ cursor node
int counts[];
//  ^^^^^^ definition array
int counts[4];
//  ^^^^^^ reference array
void main() { head.next.value = counts[0]; }
//                      ^ cursor value
//                              ^ cursor array
