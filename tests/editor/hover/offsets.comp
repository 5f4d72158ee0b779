#version 450
struct Particle { float mass; float sizes[2]; };
//                                  ^ hover: Offset 16, size 32, stride 16 (std140). Offset 4, size 8, stride 4 (std430).
layout(binding = 0) uniform Scene { float time; vec3 wind; Particle first; } scene;
//                                                   ^ hover: vec3 wind =>  //  // Member of block Scene. Offset 16, size 12 (std140).
//                                                                           ^ hover: Its members end at byte 80 (std140).
layout(binding = 1) buffer Pool { uint count; layout(offset = 32) Particle all[]; };
void main() { count = all.length(); }
//                    ^ hover: Offset 32, stride 12 (std430).
