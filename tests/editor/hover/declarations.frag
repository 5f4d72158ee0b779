#version 450
// Not about the light.

/// How far it reaches,
/// in metres.
const float kRange = 2.5 * 4.0;
//          ^ hover: const float kRange = 10.0 =>  // How far it reaches,|in metres. //
const ivec2 kSteps[2] = {ivec2(1, -2), ivec2(3)};  // Two of them.
//          ^ hover: const ivec2 kSteps[2] = ivec2[2](ivec2(1, -2), ivec2(3, 3)) =>  // Two of them. //
layout(constant_id = 3) const bool kFast = true;
//                                 ^ hover: layout(constant_id = 3) const bool kFast = true =>  //  //
/**
 * The sky.
 */
layout(set = 1, binding = 2)
uniform samplerCube sky;
//                  ^ hover: layout(set = 1, binding = 2) uniform samplerCube sky =>  // The sky. //
layout(location = 1) flat in int id;
//     ^ hover: location =>  // The slot by which
//                               ^ hover: layout(location = 1) flat in int id
// Darkens a color.
vec3 dim(inout vec3 color, const float by);
void main() {
  vec3 color;
//^ hover: vec3 =>  // A vector of 3 components of type float. //
  color = dim(color, kRange).rgb;
//      ^ hover
//        ^ hover: vec3 dim(inout vec3 color, const float by) =>  // Darkens a color. //
//                           ^ hover: vec3 rgb
}
vec3 dim(inout vec3 color, const float by) { return color; }
