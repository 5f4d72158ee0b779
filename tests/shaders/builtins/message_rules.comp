#version 450
#extension GL_EXT_debug_printf : require
void main() {
  debugPrintfEXT("\x000041 \101 \? \"");
  debugPrintfEXT("\8");            // error[invalid-escape]: invalid escape sequence
  debugPrintfEXT("%f", barrier());  // error[unprintable-argument]: cannot print a value of type 'void'
}
