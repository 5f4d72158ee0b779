/* Prints the magic number of a module that it compiles through shaderc's interface. */

#include <shaderc/shaderc.h>
#include <stdio.h>

int main(void) {
  const char text[] = "#version 450\nvoid main() {}\n";
  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  shaderc_compilation_result_t result = shaderc_compile_into_spv(
      compiler, text, sizeof text - 1, shaderc_compute_shader, "a", "main", NULL);
  if (shaderc_result_get_length(result) > 0) {
    printf("%08x", *(const uint32_t*)shaderc_result_get_bytes(result));
  }
  shaderc_result_release(result);
  shaderc_compiler_release(compiler);
  return 0;
}
