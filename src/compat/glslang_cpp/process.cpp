// The functions of glslang's C++ interface that belong to no shader or program.

#include "base/platform.h"
#include "compat/glslang_shared/resources.h"
#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/build_info.h"

using namespace gliss::compat;

namespace glslang {

Version GetVersion() {
  return {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH,
          GLSLANG_VERSION_FLAVOR};
}

// These two have the form of GL_SHADING_LANGUAGE_VERSION: the version, and then the vendor's words.
const char* GetGlslVersionString() { return "4.60 gliss"; }

const char* GetEsslVersionString() { return "OpenGL ES GLSL 3.20 gliss"; }

bool InitializeProcess() {
  gliss::keep_heap_between_compiles();
  return true;
}

void FinalizeProcess() {}

}  // namespace glslang

const TBuiltInResource* GetDefaultResources() {
  return reinterpret_cast<const TBuiltInResource*>(&default_resources());
}

TBuiltInResource* GetResources() {
  return reinterpret_cast<TBuiltInResource*>(&writable_resources());
}

std::string GetDefaultTBuiltInResourceString() { return default_resources_text(); }

void DecodeResourceLimits(TBuiltInResource* resources, char* text) {
  decode_resources(text, resources);
}
