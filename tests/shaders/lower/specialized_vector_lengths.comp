#version 450
// The harness compares reflection's sizes before and after specialising, and the compiler's own
// checks compare them with the checker's.
// has: OpMemberDecorate %Data 1 Offset 24
layout(constant_id = 0) const int N = 2;
const ivec3 kShape = ivec3(N, 1, 3) * ivec3(1, 5, N);
layout(binding = 0) buffer Data { float cells[kShape.zy.x]; float tail[kShape.y / N]; };
layout(binding = 1) uniform sampler2D maps[(kShape - 1).x];
void main() { tail[1] = cells[5] + texelFetch(maps[0], ivec2(0), 0).x; }
