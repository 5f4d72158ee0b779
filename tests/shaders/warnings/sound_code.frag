#version 460
#extension GL_EXT_ray_query : require
// Nothing here deserves a warning.
// args: --target-env=vulkan1.2 -Wall -Werror
// has: OpEntryPoint
layout(location = 0) flat in int n;
layout(location = 1) in float unused_input;
layout(location = 0) out vec4 color;
const float kUnusedConstant = 1;
const bool kFeature = false;

void fill(out vec2 v, float unused_parameter) { v.x = v.y = 0; }
void forward(out vec2 v) { fill(v, 0); }
void overwrite(inout float x) { x = 1; }
void only_declared(out float x);

int by_branches() { if (n > 0) return 1; else if (n < 0) return -1; else return 0; }
int by_switch() { switch (n) { case 0: case 1: return 1; default: return 0; } }
int by_endless_loop() { for (int i = 0;; ++i) if (i > n) return i; }
int by_one_trip() { do { return 1; } while (false); }
int by_discard() { if (n > 0) return 1; discard; }
int by_constant() { if (!kFeature) return 1; }

void main() {
  vec2 filled;
  forward(filled);
  float whole, overwritten;
  color.x = modf(filled.x, whole) + whole;
  overwrite(overwritten);

  float last;
  for (int i = 0; i < n; ++i) {
    if (i > 0) color.y += last;
    last = i;
  }

  float maybe, optional, sized[3];
  if (n > 0) maybe = 1;
  if (n > 1) color.z = maybe;
  if (kFeature) color.w = optional;
  color.w += sized.length();

  rayQueryEXT query;
  rayQueryTerminateEXT(query);
}
