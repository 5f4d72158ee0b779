// What both passes share.

layout(local_size_x = 64) in;

layout(binding = 0) uniform Settings {
  uint count;
  vec2 range;
  float gain;
};

layout(binding = 2) buffer Result { float result[]; };
