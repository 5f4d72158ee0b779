#version 450
#define BOTH 1.0, 2.0
layout(binding = 0) uniform Scene {
  float time, weights[2];
//          ^ hint: offset 0
//                       ^ hint: offset 16
  vec3 wind;
//          ^ hint: offset 48
} scene;
float blend(float time, float amount) { return max(time, amount); }
void main() {
  blend(scene.time, blend(BOTH));
//                  ^ hint: amount:
  blend(vec2(1, 2)[0], -1.0);
//      ^ hint: time:
//                     ^ hint: amount:
}
