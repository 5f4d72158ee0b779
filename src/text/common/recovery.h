// The steps of recover_code(), and what they share. Each works on one function.
#pragma once

#include <cstdint>
#include <vector>

#include "base/flags.h"
#include "base/recursion.h"
#include "ir/builder.h"
#include "ir/cfg.h"
#include "ir/value_map.h"
#include "text/common/code.h"
#include "text/common/memory_use.h"
#include "text/common/mentions.h"

namespace gliss::text {

// What one step has learnt about a value, for a later one.
enum class Mark : uint8_t {
  // An instruction in an arm of `?:`, `&&` or `||`, which cannot have a statement.
  Guarded,
  // A load of a loop's phi, whose variable holds that value at every use of it.
  Current,
  // A variable that stands for an SSA value, and so carries nothing from one iteration of a loop
  // around all its uses to the next.
  Transient,
  // The last instruction of a continue construct that has joined the body of its loop.
  LastStep,
};

struct Recovery {
  Recovery(ir::Module& recovered, const Syntax& language, const std::vector<Value>& functions)
      : module(recovered),
        builder(recovered),
        syntax(language),
        memory(recovered, functions),
        scratch(recovered) {}

  bool is(Value value, Mark mark) const { return marks.get(value).has(mark); }
  bool needs_statement(Value value) const {
    return syntax.needs_statement && syntax.needs_statement(value);
  }
  // How many uses each mention of an operand counts as.
  uint32_t mention_weight(Value user) const {
    return syntax.repeats_operands && syntax.repeats_operands(user) ? 2 : 1;
  }

  // These make instructions that are in no block.
  Value new_variable(Value type) {
    const spirv::StorageClass storage = spirv::StorageClass::Function;
    const Value variable =
        module.create(Op::Variable, builder.pointer_type(storage, type), {ir::literal(storage)});
    marks[variable].add(Mark::Transient);
    return variable;
  }
  Value emit(Sequence& sequence, Op op, Value type, ir::Operands operands) {
    const Value value = module.create(op, type, operands);
    sequence.push_back({.value = value});
    return value;
  }
  void emit_store(Sequence& sequence, Value pointer, Value object) {
    emit(sequence, Op::Store, {}, {pointer, object});
  }

  ir::Module& module;
  ir::Builder builder;
  const Syntax& syntax;
  const MemoryUses memory;
  ir::Scratch scratch;
  Code code;
  IdMap<ir::Instruction, Flags<Mark, uint8_t>> marks;
  // Of the function in hand.
  ir::Cfg cfg;
  size_t instruction_count = 0;
  Recursion recursion;
};

// 1. Turns blocks into nested statements. Every instruction is an Execute, and every loop a Loop.
SequenceId nest_statements(Recovery& recovery, Value function);
// 2. Chooses the instructions that are inline, and makes a Define of each other that has a result.
void choose_names(Recovery& recovery, SequenceId body);
// 3. Makes a For or a DoWhile of each loop that can be one, and resolves negated conditions.
void shape_statements(Recovery& recovery, SequenceId body);
// 4. Declares each variable, as late and as far inside as its uses allow.
void place_declarations(Recovery& recovery, SequenceId body);

// Part of step 1: joins each run of cases that fall through into one case, for a language without
// fall-through.
void remove_fall_through(Recovery& recovery, Statement& choice);

// Whether the value is a pointer, an image or a sampler.
bool is_nameless(const ir::Module& module, Value value);

// Calls `visit` with each sequence that a statement holds, in the order of the text.
template <typename Visit>
void for_each_sequence(const Statement& statement, const Visit& visit) {
  for (const SequenceId id : {statement.body, statement.otherwise, statement.continuing}) {
    if (id) {
      visit(id);
    }
  }
  for (const Case& each : statement.cases) {
    visit(each.body);
  }
}

// Calls `visit` with each operand that is not inline in the text of the operand `value`.
template <typename Visit>
void for_each_leaf(const Recovery& recovery, Value value, const Visit& visit) {
  if (!recovery.code.is_inline(value)) {
    visit(value);
    return;
  }
  for_each_mention(recovery.module, value,
                   [&](Value operand) { for_each_leaf(recovery, operand, visit); });
}

}  // namespace gliss::text
