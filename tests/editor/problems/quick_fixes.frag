#version 450
layout(location = 0) in int id;
//                          ^^ fix: Add 'flat'
layout(location = 1) smooth in uint kind;
//                                  ^^^^ fix: Change 'smooth' to 'flat'
layout(locaton = 0) out vec4 color;
//     ^^^^^^^ fix: Change to 'location'
struct Light { float range; } light;
void main() {
  float level = light.rnage;
//                    ^^^^^ fix: Change to 'range'
  level = levle;
//        ^^^^^ fix: Change to 'level'
  level = smoothsetp(0.0, 1.0, level);
//        ^^^^^^^^^^ fix: Change to 'smoothstep'
  level = gl_ViewIndex;
//        ^^^^^^^^^^^^ fix: Add '#extension GL_EXT_multiview : enable'
  level = gl_BaryCoordEXT.x;
//        ^^^^^^^^^^^^^^^ fix: Add '#extension GL_EXT_fragment_shader_barycentric : enable'
}
