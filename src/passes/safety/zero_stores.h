// Zeroes memory of the types for which SPIR-V has no OpConstantNull.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/builder.h"

namespace gliss::passes {

// How a type can be zeroed, from the easiest way to none.
enum class Zeroing : uint8_t {
  ByNullConstant,
  // It holds 8- or 16-bit numbers. A constant of those needs the capability for their arithmetic,
  // which a module that only stores them lacks.
  NarrowByStores,
  // It holds a buffer reference.
  ByStores,
  // It is opaque, holds a logical pointer or has no size.
  Impossible,
};

Zeroing zeroing_of(const ir::Module& module, ir::Value type);

// Code that runs at the start of a function, after its variables. It may have blocks of its own.
class Prologue {
 public:
  Prologue(ir::Module& module, ir::Value function);

  ir::Builder& builder() { return builder_; }
  // The type's zeroing must be possible. Forms no 8- or 16-bit constant for an output, the one kind
  // of variable here that may have such a type without its arithmetic.
  void store_zero(ir::Value pointer);
  // Joins the prologue to the function's code, which is out of reach until then.
  void finish();

 private:
  ir::Value widened_zero(ir::Value type);
  void store_by_loop(ir::Value array);

  ir::Module& module_;
  ir::Builder builder_;
  std::vector<ir::Value> body_;
};

}  // namespace gliss::passes
