/* Prints the set and binding of each embedded variant, as the C API reflects them. */

#include <gliss/gliss.h>
#include <stdint.h>
#include <stdio.h>

#include "fill.comp.fast.h"
#include "fill.comp.h"

static void print_descriptor(const uint32_t* words, size_t size) {
  gliss_result* result = gliss_reflect(words, size / sizeof *words);
  const gliss_descriptor* descriptor = gliss_result_descriptor(result, 0);
  if (descriptor != NULL) {
    printf("%u.%u;", descriptor->set, descriptor->binding);
  }
  fputs(gliss_result_log(result), stderr);
  gliss_result_destroy(result);
}

int main(void) {
  print_descriptor(fill_comp, sizeof fill_comp);
  print_descriptor(fill_comp_fast, sizeof fill_comp_fast);
  return 0;
}
