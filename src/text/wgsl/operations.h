// How WGSL spells each operation that is one operator, one built-in function, or one call of a
// helper function that the text defines.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ir/module.h"

namespace gliss::text::wgsl {

struct Spelling {
  enum class Form : uint8_t {
    Infix,
    // The negation of an infix operator.
    NotInfix,
    Prefix,
    Call,
    // A call of the result's type.
    Conversion,
    // `text` names a row of helpers.cpp.
    Helper,
  };

  Form form = Form::Call;
  std::string_view text;
  // How many operands, such as a scope, come before those that are written.
  uint8_t skipped = 0;
  // And how many come after them.
  uint8_t dropped = 0;
};

// Nothing for an instruction that WGSL lacks, or that takes more than a table to write.
std::optional<Spelling> spelling_of(const ir::Module& module, ir::Value instruction);

// The operator of an OpSpecConstantOp that may be part of a size, and whether it needs signed or
// unsigned operands.
struct SizeOperator {
  std::string_view symbol;
  std::optional<bool> is_signed;
};
std::optional<SizeOperator> size_operator(ir::Op op);

}  // namespace gliss::text::wgsl
