// Reading and writing: which expressions allow it, and the record of static use.
#pragma once

#include <string_view>

#include "glsl/check/context.h"

namespace gliss::glsl {

// What an expression such as `block.member[i].x` reaches into.
struct AccessPath {
  // Null if the path starts at a temporary or passes through a reference.
  VariableId variable;
  // Buffer through a reference; Local for a temporary.
  Storage storage = Storage::Local;
  // Those of the variable and of every member on the way.
  QualifierSet qualifiers;
  // The innermost member on the way, if any.
  const Member* member = nullptr;
  bool through_reference = false;
  bool has_swizzle = false;
};

AccessPath access_path(const Context& context, ExprId expr);

// That of the variable or member which the expression names.
spirv::ImageFormat image_format(const Context& context, ExprId image);

// glslc refuses a read of `writeonly` memory only by an operator, an initializer, or a constructor
// of one argument. It overlooks the others, such as calls, indices and lists.
enum class Reader : uint8_t { Operator, Other };

// Every consumer of an expression's value calls this. An opaque value is not read by being used.
void check_read(Context& context, ExprId expr, Reader reader = Reader::Other);

// For the target of a compound assignment, which is read before it is written.
void check_read_for_update(Context& context, ExprId expr);

// For a write to `readonly` memory, or a read of `writeonly` memory, that glslc lets pass. A bound
// buffer loses the qualifier, since hosts and drivers choose access and barriers by it. A reference
// type keeps it, as in glslc's module: it describes every buffer of that type, and no binding.
bool tolerate_access(Context& context, ExprId expr, Qualifier broken);

// Reports unless `expr` is an l-value. `action` completes "cannot ... 'x'", as in "assign to".
bool check_write(Context& context, ExprId expr, std::string_view action);

}  // namespace gliss::glsl
