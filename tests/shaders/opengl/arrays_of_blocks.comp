#version 430
// args: --dialect=gl
// has: %tiles = OpVariable %_ptr_Uniform__arr_Tile_uint_6 Uniform
// has: OpAccessChain \S+ %tiles %uint_5 %int_0
layout(local_size_x = 1) in;
buffer Tile { float heights[]; } tiles[2][3];
void main() { tiles[1][2].heights[0] = tiles[0][gl_WorkGroupID.x].heights.length(); }
