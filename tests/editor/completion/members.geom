#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
struct Light { vec3 color; float weights[2]; };
layout(binding = 0) uniform Scene { Light lights[2]; } scene;
Light brightest();
#define FIRST scene.lights[0]
#define NEVER_USED scene.lights[1].co
//                                   ^ offers: color weights
void main() {
  scene.;
//      ^ offers: lights
//      ^ omits: color main vec3
  FIRST.col;
//         ^ offers: color weights
  (brightest().color * 2.0).zy;
//             ^ offers: color
//                            ^ offers: x xyz rgb zy zyx
//                            ^ omits: w zyw
  gl_in[0].;
//         ^ offers: gl_Position
  FIRST.weights.;
//              ^ offers: length
  + + ) scene.lights[0].;
//                      ^ offers: color
#if 0
  scene.li
//        ^ offers: lights
#endif
}
