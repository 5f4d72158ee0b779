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
  // What more is known of it.
  enum class Kind : uint8_t {
    Any,
    // An interpolated input as it came, which the stage before may have made the same everywhere.
    Interpolated,
    // It was set while the group was split, to what was the same for all who set it.
    SetInSplit,
  };

  // Those that differ. The elements of an array count as one, and these are its parts.
  Parts parts = 0;
  // An input or a call that the difference comes from.
  ExprId source;
  // If set, the value is that integer's plus something uniform. So `start + id < end + id` is
  // known to be uniform.
  ExprId base;
  Kind kind = Kind::Any;

  explicit operator bool() const { return parts != 0; }
  Variance in_parts(Parts others) const { return {others, source, {}, kind}; }
  // Of a value in which every part depends on this one.
  Variance spread() const { return in_parts(parts != 0 ? kAllParts : 0); }

  friend bool operator==(const Variance&, const Variance&) = default;
  // Of a value that may be either.
  friend Variance operator|(const Variance& left, const Variance& right) {
    if (!left || !right) {
      return right ? right : left;
    }
    return {left.parts | right.parts, left.source, left.base == right.base ? left.base : ExprId{},
            left.kind == right.kind ? left.kind : Kind::Any};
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
