#version 450
#define BLEND(a, b) mix(a, b, 0.5)
void shade(vec3 normal) {
  if (normal.z > 0.0) {
    vec2 facing = normal.xy;
    vec2 both = BLEND(facing.y, fa
//                           ^ offers: x y xy
//                           ^ omits: z
//                                ^ offers: facing normal
//                                ^ signature: BLEND(a, <b>)
