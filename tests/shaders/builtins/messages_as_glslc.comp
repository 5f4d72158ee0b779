#version 450
#extension GL_EXT_debug_printf : require
// args: -Wpedantic
// has: OpString "cut"$
void main() {
  debugPrintfEXT("cut\0off");  // warning[null-in-string]: ends at its null
  debugPrintfEXT("%s", "text");  // warning[unprintable-argument]: cannot print
  debugPrintfEXT("%f", mat2(1));  // warning[unprintable-argument]: 'mat2'
}
