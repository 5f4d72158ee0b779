// The groups of rules that check_target() applies, a file each.
#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"
#include "glsl/tree/usage.h"

namespace gliss::glsl {

struct TargetCheck {
  const Shader& shader;
  const CompileOptions& options;
  Diagnostics& diagnostics;
  Kept kept = Kept::LiveFunctions;
  // The expressions of the code that the module is to have, and its calls of each kind.
  std::vector<Slice<Expr>> code;
  std::vector<ExprId> builtin_calls;
  std::vector<ExprId> calls;

  bool is_for_vulkan() const { return shader.language.target().is_vulkan(); }
  // Empty if that code does not name the variable. Takes a search.
  Span first_use_in_code(VariableId variable) const;
};

// The variable that an expression such as `a[i].b` is a part of, or null.
VariableId root_variable(const Shader& shader, ExprId expr);

// declarations.cpp: the variables and types that Vulkan has no place for.
void check_vulkan_declarations(const TargetCheck& check);
// uniforms.cpp: the uniforms that the OpenGL passes cannot move to where Vulkan wants them.
void check_movable_uniforms(const TargetCheck& check);
// calls.cpp: the arguments, and the places for a call, that SPIR-V or Vulkan rules out.
void check_calls_for_target(const TargetCheck& check);
// image_processing.cpp: how GL_QCOM_image_processing's textures may be used.
void check_image_processing(const TargetCheck& check);
// versions.cpp: the features that the target's version of SPIR-V cannot have.
void check_spirv_version(const TargetCheck& check);

}  // namespace gliss::glsl
