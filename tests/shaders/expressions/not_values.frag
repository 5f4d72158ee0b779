#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_debug_printf : require
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler linear;
layout(binding = 2, rgba8i) uniform iimage2D colors;
void nothing() {}
void take(sampler2D s) {}
void count(layout(r32i) iimage2D counts) {}
void main() {
  nonuniformEXT(nothing());  // error[invalid-nonuniform-argument]: cannot take a 'void'
  debugPrintfEXT(gl_FrontFacing ? "front" : "back");  // error[not-a-value]: strings
  take(nonuniformEXT(sampler2D(image, linear)));  // error[constructed-sampler-passed]: only to a built-in function
  count(colors);  // error[image-argument-format]: the format that its parameter has
  nonuniformEXT(gl_FragDepth) = 1.0;  // error[not-an-lvalue]: assign
}
