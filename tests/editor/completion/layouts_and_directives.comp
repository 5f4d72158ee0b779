#version 450
//        ^ offers: 460 330
//        ^ omits: 451 core
#extension GL_EXT_sc
//                  ^ offers: GL_EXT_scalar_block_layout
//                  ^ omits: vec3
#extension GL_EXT_debug_printf : en
//                                 ^ offers: enable require
#define WIDTH 8
#define SCALE(factor) fa
//                      ^ offers: factor WIDTH
#ifdef WI
//       ^ offers: WIDTH
//       ^ omits: vec3
#endif
#inc
//  ^ offers: include define
const int kHeight = 2;
layout(local_size_x = 8, lo
//                         ^ offers: local_size_y binding std430
//                         ^ omits: kHeight max_vertices
layout(local_size_y = kH
//                      ^ offers: kHeight WIDTH
