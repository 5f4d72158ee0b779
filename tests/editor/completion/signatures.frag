#version 450
struct Light { vec3 color; float range; };
layout(binding = 0) uniform samplerCube sky;
float blend(float a) { return a; }
float blend(float a, out float rest[2]) { return a; }
void main() {
  blend(1.0);
//      ^ signature: float blend(<float a>)
//          ^ signature
  blend(vec2(1, 2).x,
//              ^ signature: vec2(float x, <float y>)
//                   ^ signature: float blend(float a, <out float rest[2]>)
  ;
  Light(vec3(0), 1.0);
//               ^ signature: Light(vec3 color, <float range>)
  clamp(0.5, 0.0, 1.0);
//                ^ signature: genFType clamp(genFType x, genFType low, <genFType high>)
  texture(sky,
//            ^ signature: gvec4 texture(gsamplerCube sampler, <vec3 P> [, float bias])
}
