// Where in the source the checker is, and what it remembers about functions.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "glsl/check/expressions/digits.h"
#include "glsl/check/expressions/overload_index.h"
#include "glsl/preprocess/number.h"
#include "glsl/tree/nodes.h"

namespace gliss::glsl {

// A name that has been reported; see check/undeclared.h.
struct UndeclaredName {
  Name name;
  Span span;
  // Null at global scope.
  FunctionId function;
  // The error's index among the reports.
  size_t report = 0;
  bool follows_other_errors = false;
};

struct BodyState {
  struct DefaultPrecision {
    TypeId type;
    Precision precision = Precision::None;
  };

  // Null at global scope.
  FunctionId function;
  uint32_t loop_depth = 0;
  uint32_t switch_depth = 0;
  // Counts every enclosing if, switch and loop.
  uint32_t control_depth = 0;
  bool has_returned = false;
  // Every function, by a hash of its name and parameter types.
  std::unordered_multimap<uint64_t, FunctionId> signatures;
  OverloadIndex overloads;
  // The calls in the initialisers of globals, which run as part of the entry point.
  std::vector<Function::CallSite> initializer_calls;
  // The expressions that stand for specialised values in types, by a hash of their structure.
  std::unordered_multimap<uint64_t, ExprId> extents;
  IdMap<Struct, FunctionId> subroutine_types;
  // Image parameters without a format that an atomic function takes, and the format that it needs.
  std::vector<std::pair<VariableId, spirv::ImageFormat>> atomic_parameters;
  // Each length() of an array that its uses will size.
  std::vector<ExprId> pending_lengths;
  // Whether the shader has `gl_LastFragData` or an `inout` output.
  bool fetches_framebuffer = false;
  // Whether something that Vulkan lacks has been reported.
  bool is_untranslatable = false;
  // The precision statements in force, oldest first.
  std::vector<DefaultPrecision> default_precisions;
  std::vector<TypeId> reported_without_precision;
  // What each spelling of a number means, since shaders repeat a few many times.
  Arena<Number> numbers;
  NameMap<Id<Number>> number_of_spelling;
  FloatDigits digits;
  std::vector<UndeclaredName> undeclared_names;
};

}  // namespace gliss::glsl
