// Describes functions, scopes and variables to debuggers, with NonSemantic.Shader.DebugInfo.100.
// The lowering has a Describer only under -gV and -gVS.
#pragma once

#include <cstdint>

#include "lower/context.h"
#include "lower/debug/types.h"
#include "lower/debug/unit.h"

namespace gliss::lower {

class Describer {
 public:
  explicit Describer(Context& context)
      : context_(context), unit_(context), types_(context, unit_) {}

  // The line, in the innermost open scope.
  ir::SourcePosition position_of(const Position& position);

  // Call at the start of the entry block of `value`. Opens the function's scope.
  void begin_function(glsl::FunctionId id, Value value);
  void open_block(Span span);
  void close_block() { scopes_.pop_back(); }

  // `value` is the variable, or the constant that it stands for.
  void describe_global(glsl::VariableId id, Value value);
  // Call where the variable comes into scope. Parameters count from 1.
  void describe_local(glsl::VariableId id, const LValue& lvalue, uint32_t parameter_number = 0);

 private:
  Value function_type(glsl::FunctionId id);
  void emit(spirv::DebugInfo instruction, ir::Operands operands);

  Context& context_;
  DebugUnit unit_;
  DebugTypes types_;
  // The function, then its open blocks.
  SmallVector<Value> scopes_;
  Value empty_expression_;
};

// Whether a `const` variable that was folded away is still worth a constant for debuggers to show.
// One of another type could make the module need more capabilities.
bool is_constant_described(const Context& context, const glsl::Variable& variable);

}  // namespace gliss::lower
