#version 450
// A format is part of an image's type, so a function is made once for each that it is given.
// count: 2 OpImageQuerySamples %int
// has: OpTypeImage %float 2D 0 0 1 2 Rgba8$
// has: OpTypeImage %float 2D 0 0 1 2 R32f$
// has: OpDecorate %first NonWritable
// has: OpDecorate %second NonReadable
layout(binding = 0) buffer Data { int total; };
layout(binding = 1, rgba8) uniform readonly image2DMS first;
layout(binding = 2, r32f) uniform writeonly image2DMS second;
layout(binding = 3, rgba8) uniform image2DMS third;

int samples(readonly writeonly image2DMS image) { return imageSamples(image); }

void main() { total = samples(first) + samples(second) + samples(third); }
