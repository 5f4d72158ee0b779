// gliss's reflection of each stage, merged into the flat lists that glslang::TProgram has.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "gliss/reflect.h"
#include "glslang/Public/ShaderLang.h"

namespace gliss::compat {

struct ObjectList {
  std::vector<glslang::TObjectReflection> objects;
  std::map<std::string, int, std::less<>> positions;
};

struct ProgramReflection {
  ObjectList& operator[](ReflectionList list) { return lists[static_cast<size_t>(list)]; }

  std::array<ObjectList, static_cast<size_t>(ReflectionList::Outputs) + 1> lists;
  // Zeros without a compute stage.
  std::array<unsigned, 3> local_size{};
  // What a position outside a list gives.
  glslang::TObjectReflection none;
};

struct ListedStage {
  EShLanguage stage = EShLangVertex;
  // Bits of EShReflectionOptions.
  int options = EShReflectionDefault;
  // The source is for an OpenGL driver, so it is described as written and not as Vulkan has it.
  bool is_plain_opengl = false;
};

// Adds what the stage uses. What an earlier stage has listed under the same name only gains a bit.
void list_stage(const Reflection& reflection, const ListedStage& stage, ProgramReflection& lists);

}  // namespace gliss::compat
