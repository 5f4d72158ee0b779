#version 450
struct Light { vec3 color; };
//     ^^^^^ definition type
//                  ^^^^^ definition light
layout(binding = 0) uniform Scene { Light lights[2]; vec3 color; };
//                                  ^ cursor type
//                                                        ^^^^^ definition scene
layout(location = 0) out Varyings { vec3 color; } result;
//                                       ^^^^^ definition varying
void main() {
  result.color = lights[1].color + color + Light(color).color;
//       ^ cursor varying
//                         ^ cursor light
//                                 ^ cursor scene
//                                         ^^^^^ reference type
//                                               ^^^^^ reference scene
//                                                      ^^^^^ reference light
}
