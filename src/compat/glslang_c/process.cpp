// The functions of glslang's C interface that belong to no shader or program.

#include <new>
#include <string>

#include "base/platform.h"
#include "compat/glslang_shared/resources.h"
#include "glslang/Public/resource_limits_c.h"
#include "glslang/build_info.h"

using namespace gliss::compat;

void glslang_get_version(glslang_version_t* version) {
  *version = {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH,
              GLSLANG_VERSION_FLAVOR};
}

int glslang_initialize_process() {
  gliss::keep_heap_between_compiles();
  return 1;
}

void glslang_finalize_process() {}

const glslang_resource_t* glslang_default_resource() {
  return reinterpret_cast<const glslang_resource_t*>(&default_resources());
}

glslang_resource_t* glslang_resource() {
  return reinterpret_cast<glslang_resource_t*>(&writable_resources());
}

const char* glslang_default_resource_string() {
  try {
    static const std::string kText = default_resources_text();
    return kText.c_str();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void glslang_decode_resource_limits(glslang_resource_t* resources, char* text) {
  decode_resources(text, resources);
}
