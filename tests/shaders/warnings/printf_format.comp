#version 450
#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: -Wall
layout(binding = 0) buffer Data { int n; uint u; vec3 v; uint64_t wide; double d; };
void main() {
  debugPrintfEXT("%f", n); // warning[printf-format]: '%f' cannot print 'int' // note@0: use '%d'
  debugPrintfEXT("%1.2f", v); // warning[printf-format]: '%1.2f' cannot print 'vec3' // note@0: use '%v3f'
  debugPrintfEXT("%v4f", v); // warning[printf-format]: cannot print
  debugPrintfEXT("%x", wide); // warning[printf-format]: cannot print // note@0: use '%lu'
  debugPrintfEXT("%d %d", n); // warning[printf-format]: there is no argument for '%d'
  debugPrintfEXT("%d", n, u); // warning[printf-format]: the format has no conversion for this argument
  debugPrintfEXT("%s and", n); // warning[printf-format]: '%s' is not a conversion
  debugPrintfEXT("100%"); // warning[printf-format]: '%' is not a conversion

  debugPrintfEXT("100%% of %d, %08x, %d, %i\n", n, u, u, n > 0);
  debugPrintfEXT("%1.2v3f %g %lu %ul %v2lx", v, d, wide, wide, u64vec2(wide));
}
