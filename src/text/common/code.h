// A module's functions as a structured language writes them: nested statements, whose expressions
// are trees of the IR's own instructions.
//
//   const Code code = recover_code(module, entry_point.function, syntax);
//   for (const Function& function : code.functions) print(code[function.body]);
//
// To print an operand, ask is_inline(). If it is, print its instruction in place; if not, it is a
// constant, a variable, a parameter or a value that a statement has named. Pointers, images and
// samplers are always inline, since no language can name them. Whatever is inline may be evaluated
// in any order within its statement, and nests only some hundreds deep.
//
// A printer must keep three promises:
// - It writes each operand once, as for_each_mention() counts them, or else says so through
//   Syntax::repeats_operands.
// - It writes a scalar OpLogicalAnd or OpLogicalOr as `&&` or `||`, which may guard their right
// side.
// - If it has the conditional operator, it writes an OpSelect with a scalar condition as that.
//
// It never meets OpPhi, OpCompositeInsert, OpVectorInsertDynamic, OpVariable, branches, merges or
// debug instructions as statements or inline operands.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/id.h"
#include "ir/module.h"

namespace gliss::text {

using ir::Op;
using ir::Value;

// What a language offers.
struct Syntax {
  bool has_conditional_operator = false;
  bool has_fall_through = false;
  bool has_do_while = false;
  // Whether the step of a `for` may be several expressions.
  bool has_comma = false;
  // Whether the printer needs statements of its own for an instruction. One with a result then
  // always gets a Define or an Assign, or an Execute if nothing uses it. May be empty.
  std::function<bool(Value instruction)> needs_statement;
  // Whether the printer may write an operand of the instruction twice, or not at all. Its operands
  // are then names, or as cheap. May be empty.
  std::function<bool(Value instruction)> repeats_operands;
};

struct Statement;
// The statements between a pair of braces.
using Sequence = std::vector<Statement>;
using SequenceId = Id<Sequence>;

enum class StatementKind : uint8_t {
  // The instruction `value`, for its effect: for example a store, a call, OpReturn, OpKill or
  // OpUnreachable.
  Execute,
  // A name for the result of the instruction `value`, which never changes.
  Define,
  // A variable, which starts as the operand `initial` unless that is null. `value` is an
  // OpVariable,
  // or an instruction whose result is needed outside the braces where it is computed.
  Declare,
  // Gives such an instruction's variable its result.
  Assign,
  // Runs `body` if the operand `value` is true, and else `otherwise`.
  If,
  // Chooses among `cases` by the operand `value`. Exactly one of them is the default.
  Switch,
  // for (counter = initial; value; continuing) body
  // The Declare of `counter` and the test `value` may each be null. `continuing` holds only stores
  // and calls. With neither counter nor continuing, it is a `while`.
  For,
  // do body while (value)
  DoWhile,
  // Runs `body`, then `continuing`, which a Continue also leads to, and then goes round again if
  // `value` is true or null. `continuing` sees no name of `body`, and `value` sees those of
  // `continuing`.
  Loop,
  // Leaves the innermost loop or switch.
  Break,
  Continue,
};

struct Case {
  // Constants of the selector's type.
  std::vector<Value> labels;
  bool is_default = false;
  // Unless it falls through to the next case, it ends in a jump or cannot reach its end.
  SequenceId body;
  bool falls_through = false;
};

struct Statement {
  StatementKind kind = StatementKind::Execute;
  Value value;
  Value counter;
  Value initial;
  // The null id gives an empty sequence.
  SequenceId body;
  SequenceId otherwise;
  SequenceId continuing;
  std::vector<Case> cases;
  // Only while the code is being recovered: the condition is the opposite of `value`.
  bool is_negated = false;
};

struct Function {
  Value value;
  // It has no `return` at its end if it returns nothing. If it returns a value, the end cannot be
  // reached, but the last statement need not be a `return`.
  SequenceId body;
};

struct Code {
  // Those that the entry point reaches, each after all that it calls. The entry point is last.
  std::vector<Function> functions;
  Arena<Sequence> sequences;
  IdMap<ir::Instruction, uint8_t> inline_values;

  const Sequence& operator[](SequenceId id) const { return sequences[id]; }
  Sequence& operator[](SequenceId id) { return sequences[id]; }
  bool is_inline(Value value) const { return inline_values.get(value) != 0; }

  // The If that is all of an `else`, or null.
  const Statement* else_if(const Statement& statement) const {
    const Sequence& otherwise = sequences[statement.otherwise];
    const bool is_chain = otherwise.size() == 1 && otherwise[0].kind == StatementKind::If;
    return is_chain ? otherwise.data() : nullptr;
  }
};

// Statements nest as deep as the module's constructs, so walk them through base/recursion.h.
//
// This adds variables, loads and stores, and rewrites instructions in place. Afterwards the module
// is fit only to be printed: its blocks no longer say what the functions do. The module must be
// valid, and no phi or OpSelect may choose between pointers, images or samplers.
Code recover_code(ir::Module& module, Value entry_function, const Syntax& syntax);

}  // namespace gliss::text
