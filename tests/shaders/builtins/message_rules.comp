#version 450
#extension GL_EXT_debug_printf : require
void main() {
  debugPrintfEXT("\x000041 \101 \? \"");
  debugPrintfEXT("\8");            // error: invalid escape sequence
  debugPrintfEXT("%f", mat2(1));   // error: cannot print a value of type 'mat2'
}
