// What glslang's classes hold, out of sight of their headers.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "compat/glslang_cpp/reflection.h"
#include "compat/glslang_shared/program.h"
#include "compat/glslang_shared/shader.h"
#include "glslang/Public/ShaderLang.h"

namespace glslang {

class TIntermediate {
 public:
  gliss::compat::Program* program = nullptr;
  gliss::Stage stage = gliss::Stage::Vertex;
  // Set if the client has no TProgram, and so would look for a failure in this shader's log.
  gliss::compat::Shader* lone_shader = nullptr;
};

}  // namespace glslang

namespace gliss::compat {

struct ShaderObject {
  std::shared_ptr<Shader> shared = std::make_shared<Shader>();
  // What the constructor and the setEnv calls have said.
  ParseSettings environment;

  // The client's own, which are read only when it preprocesses or parses.
  const char* const* strings = nullptr;
  const int* lengths = nullptr;
  const char* const* names = nullptr;
  int string_count = 0;
  const char* preamble = nullptr;

  // Has this shader only, and is linked if the client generates from the shader.
  Program alone{Program::Shifts::AtMapIo};
  glslang::TIntermediate intermediate;
};

struct ProgramObject {
  Program shared{Program::Shifts::AtMapIo};
  // By EShLanguage, for each stage that has a shader.
  std::array<std::optional<glslang::TIntermediate>, EShLangCount> intermediates;
  bool has_linked = false;
  ProgramReflection reflection;
};

}  // namespace gliss::compat
