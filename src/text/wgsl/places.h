// A part of a variable whose type in WGSL is not the shader's own, and how to reach it. buffers.cpp
// rewrites loads, stores and atomic operations with either kind of place.
#pragma once

#include <cstdint>

#include "base/small_vector.h"
#include "text/wgsl/context.h"
#include "text/wgsl/shapes.h"

namespace gliss::text::wgsl {

// In a variable that has a Shape.
class ShapedPlace {
 public:
  ShapedPlace(Context& context, Value variable, Value type, const Shape& shape)
      : context_(&context), variable_(variable), type_(type), shape_(&shape) {}

  // As the shader sees it.
  Value type() const { return type_; }
  ShapedPlace part(Value index) const;

  // These give null or false if the place must be read or written part by part.
  Value load() const;
  bool store(Value value) const;
  // Of a scalar.
  Value pointer() const;
  // Of a run-time sized array that is a member of this place.
  Value array_length(uint32_t member) const;

 private:
  Context* context_;
  Value variable_;
  Value type_;
  const Shape* shape_;
  SmallVector<Value> indices_;
  // Set for a column of a row-major matrix, whose index comes after that of the row.
  Value column_;
};

// In a buffer that no type describes, and which is therefore an array of 32-bit words.
class RawPlace {
 public:
  // What the variable's array holds.
  enum class Words : uint8_t { Plain, Atomic, Vectors };

  RawPlace(Context& context, Value variable, Value type, Words words)
      : context_(&context), variable_(variable), type_(type), words_(words) {}

  // Each is as for a ShapedPlace.
  Value type() const { return type_; }
  RawPlace part(Value index) const;
  Value load() const;
  bool store(Value value) const;
  Value pointer() const;
  Value array_length(uint32_t member) const;

 private:
  void advance(Value index, uint32_t stride);
  // The offset, counted in units of so many bytes.
  Value offset_in(uint32_t unit) const;

  Context* context_;
  Value variable_;
  Value type_;
  Words words_;
  // The offset in bytes is the constant, plus each index times its stride.
  struct Term {
    Value index;
    uint32_t stride;
  };
  uint32_t offset_ = 0;
  SmallVector<Term, 4> terms_;
  uint32_t matrix_stride_ = 0;
  bool is_row_major_ = false;
};

// An atomic load that stands for a plain one has this scope.
inline constexpr spirv::Scope kScopeOfPlainLoad = spirv::Scope::Invocation;

}  // namespace gliss::text::wgsl
