#version 450
#define LIMIT 4
//      ^^^^^ outline: macro LIMIT, to '4'
struct Light { float range; };
//     ^^^^^ outline: struct Light, to '}'
//                   ^^^^^ outline: member Light.range, to ';'
layout(binding = 0) uniform Scene { float time; } scene;
//                          ^^^^^ outline: block Scene, to '}'
//                                        ^^^^ outline: member Scene.time, to ';'
//                                                ^^^^^ outline: variable scene, to ';'
const int kSteps = 2;
//        ^^^^^^ outline: constant kSteps, to ';'
float dim(float level) { struct Inner { int a; }; float local; return level; }
//    ^^^ outline: function dim, to '}'
