// Which values can differ between the invocations of a group. uniformity.h follows them through the
// code.
//
// The analysis is to find bugs, and so errs towards "uniform". In particular, memory is taken to
// give every invocation the same value for the same address, as it does in a shader without races.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "glsl/lint/parts.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// The invocations that must do something together.
enum class InvocationGroup : uint8_t {
  // The four neighbours between which derivatives are taken.
  Quad,
  Workgroup,
};

// How a value differs between invocations. The default is a uniform value.
struct Variance {
  // Those that differ. The elements of an array count as one, and these are its parts.
  Parts parts = 0;
  // An input or a call that the difference comes from.
  ExprId source;

  explicit operator bool() const { return parts != 0; }
  // Of a value in which every part depends on this one.
  Variance spread() const { return parts != 0 ? Variance{kAllParts, source} : Variance{}; }

  friend Variance operator|(Variance left, Variance right) {
    return {left.parts | right.parts, left ? left.source : right.source};
  }
};

// The variables that vary at one point of the code. Most do not, and so are left out.
class VaryingVariables {
 public:
  Variance get(VariableId variable) const;
  void set(VariableId variable, Variance variance);
  // Adds all that varies in `other`, and gives whether any of it is new.
  bool merge(const VaryingVariables& other);
  size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    uint32_t variable = 0;
    Variance variance;
  };

  // Sorted by variable.
  std::vector<Entry> entries_;
};

// Of `use`, which names a variable with Storage::In.
Variance variance_of_input(const Shader& shader, InvocationGroup group, ExprId use);

// Of an expression without effects on control flow, given those of its operands.
Variance variance_of_result(const Shader& shader, ExprId expr, std::span<const Variance> operands);

}  // namespace gliss::glsl
