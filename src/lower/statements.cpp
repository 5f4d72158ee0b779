#include "lower/statements.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "lower/debug/describer.h"
#include "lower/debug/source_info.h"
#include "lower/expressions.h"
#include "lower/in_place.h"
#include "lower/nesting.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

using glsl::Stmt;
using glsl::StmtId;
using glsl::StmtKind;

template <typename Control>
Control control_of(const Context& context, const Stmt& stmt) {
  return static_cast<Control>(context.shader.hints[stmt.hints].mask);
}

// Does nothing where control cannot arrive.
void jump(Context& context, JumpTarget& target) {
  if (!context.builder.is_terminated()) {
    context.builder.branch(target.block);
    target.is_reached = true;
  }
}

void enter_merge(Context& context, const JumpTarget& merge) {
  context.builder.start_block(merge.block);
  if (!merge.is_reached) {
    context.builder.emit_void(Op::Unreachable);
  }
}

bool is_if(const Context& context, StmtId id) {
  return id && context.shader[id].kind == StmtKind::If;
}

// Lowers an If and the `else if`s that hang from it, but no more than `longest` of them. If more
// are left, it calls `go_on` with the first of them, in the innermost `else`.
void lower_nested_ifs(Context& context, StmtId id, size_t longest,
                      const std::function<void(StmtId)>& go_on) {
  ir::Builder& builder = context.builder;
  SmallVector<JumpTarget, 4> merges;
  while (is_if(context, id) && merges.size() < longest) {
    const Stmt& stmt = context.shader[id];
    id = stmt.otherwise;
    set_line(context, stmt.span);
    const std::optional<bool> truth = context.shader.known_truth(stmt.expr);
    if (truth == false) {
      continue;
    }
    if (truth == true) {
      lower_statement(context, stmt.body);
      id = {};
      break;
    }
    const Value condition = lower_value(context, stmt.expr);
    JumpTarget merge{builder.new_block(), !stmt.otherwise};
    const Value then_block = builder.new_block();
    const Value else_block = stmt.otherwise ? builder.new_block() : merge.block;
    builder.selection(condition, then_block, else_block, merge.block,
                      control_of<spirv::SelectionControl>(context, stmt));
    open_construct(context, stmt.span);
    builder.start_block(then_block);
    lower_statement(context, stmt.body);
    jump(context, merge);
    merges.push_back(merge);
    if (stmt.otherwise) {
      builder.start_block(else_block);
    }
  }

  if (is_if(context, id)) {
    go_on(id);
  } else {
    lower_statement(context, id);
  }
  context.open_constructs -= static_cast<uint32_t>(merges.size());
  for (; !merges.empty(); merges.pop_back()) {
    jump(context, merges.back());
    enter_merge(context, merges.back());
  }
}

size_t chain_length(const Context& context, StmtId id) {
  size_t length = 0;
  for (; is_if(context, id); id = context.shader[id].otherwise) {
    ++length;
  }
  return length;
}

// Lowers a chain as a row of short ones, each guarded by whether the last found no match.
void lower_row_of_chains(Context& context, StmtId first) {
  ir::Builder& builder = context.builder;
  const Value goes_on = builder.local_variable(builder.bool_type());
  StmtId rest = first;
  const auto lower_links = [&](size_t count) {
    builder.store(goes_on, builder.bool_constant(false));
    lower_nested_ifs(context, std::exchange(rest, {}), count, [&](StmtId next) {
      builder.store(goes_on, builder.bool_constant(true));
      rest = next;
    });
  };
  // The guard is one level. Each link but those of the last chain has to pass the flag on, so the
  // first chain is the one that is short.
  const size_t longest = longest_nested_chain(context) - 1;
  lower_links((chain_length(context, first) - 1) % longest + 1);
  while (rest) {
    const Value guarded = builder.new_block();
    const Value merge = builder.new_block();
    builder.selection(builder.load(goes_on), guarded, merge, merge);
    open_construct(context, context.shader[rest].span);
    builder.start_block(guarded);
    lower_links(longest);
    --context.open_constructs;
    builder.branch(merge);
    builder.start_block(merge);
  }
}

// The first links of even a long chain nest as they are written, so that they pay for no guard.
void lower_if(Context& context, StmtId id) {
  const size_t longest = longest_nested_chain(context);
  const size_t nested = chain_length(context, id) <= longest ? longest : longest / 4;
  lower_nested_ifs(context, id, nested,
                   [&context](StmtId rest) { lower_row_of_chains(context, rest); });
}

// Gives a statement a lexical scope for debuggers, while it lives.
class LexicalScope {
 public:
  LexicalScope(Context& context, const Stmt& stmt) : describer_(context.describer) {
    if (describer_ != nullptr) {
      describer_->open_block(stmt.span);
    }
  }
  LexicalScope(const LexicalScope&) = delete;
  LexicalScope& operator=(const LexicalScope&) = delete;
  ~LexicalScope() {
    if (describer_ != nullptr) {
      describer_->close_block();
    }
  }

 private:
  Describer* describer_;
};

void lower_block(Context& context, const Stmt& stmt) {
  const LexicalScope scope(context, stmt);
  lower_statements(context, stmt.body);
}

// Heads the switch, and returns a block for each run of labels.
std::vector<Value> begin_switch(Context& context, const Stmt& stmt, JumpTarget& merge) {
  const glsl::Shader& shader = context.shader;
  const Value selector = lower_value(context, stmt.expr);
  std::vector<Value> blocks;
  std::vector<ir::SwitchCase> cases;
  Value default_block = merge.block;
  bool follows_label = false;
  for (StmtId id = stmt.body; id; id = shader[id].next) {
    const Stmt& inner = shader[id];
    if (inner.is_label() && !follows_label) {
      blocks.push_back(context.builder.new_block());
    }
    follows_label = inner.is_label();
    if (inner.kind == StmtKind::Case) {
      cases.push_back({shader.lanes(inner.expr)[0], blocks.back()});
    } else if (inner.kind == StmtKind::Default) {
      default_block = blocks.back();
    }
  }
  merge.is_reached = default_block == merge.block;
  context.builder.switch_on(selector, default_block, cases, merge.block,
                            control_of<spirv::SelectionControl>(context, stmt));
  return blocks;
}

// A later case can name a variable without having run its declaration, so it is never in place.
void lower_in_switch(Context& context, StmtId id) {
  const Stmt& stmt = context.shader[id];
  if (stmt.kind == StmtKind::Declare) {
    set_line(context, stmt.span);
    declare_local(context, stmt.variable);
  } else {
    lower_statement(context, id);
  }
}

void lower_switch(Context& context, const Stmt& stmt) {
  ir::Builder& builder = context.builder;
  JumpTarget merge{builder.new_block()};
  const std::vector<Value> blocks = begin_switch(context, stmt, merge);
  open_construct(context, stmt.span);
  JumpTarget* const outer_break = std::exchange(context.break_target, &merge);
  const LexicalScope scope(context, stmt);
  size_t next_block = 0;
  bool follows_label = false;
  for (StmtId id = stmt.body; id; id = context.shader[id].next) {
    const bool is_at_label = context.shader[id].is_label();
    if (is_at_label && !follows_label) {
      builder.branch(blocks[next_block]);
      builder.start_block(blocks[next_block++]);
    } else if (!is_at_label && !builder.is_terminated()) {
      lower_in_switch(context, id);
    }
    follows_label = is_at_label;
  }
  context.break_target = outer_break;
  --context.open_constructs;
  jump(context, merge);
  enter_merge(context, merge);
}

// Goes on to `next` unless the loop's condition is false.
void test_condition(Context& context, ExprId condition, Value next, JumpTarget& merge) {
  if (!condition || context.shader.known_truth(condition) == true) {
    context.builder.branch(next);
    return;
  }
  context.builder.branch_if(lower_value(context, condition), next, merge.block);
  merge.is_reached = true;
}

void begin_loop(Context& context, const Stmt& stmt, Value header, Value merge, Value continuing) {
  ir::Builder& builder = context.builder;
  builder.branch(header);
  builder.start_block(header);
  SmallVector<ir::Operand> parameters;
  for (const uint32_t parameter : context.shader.hints[stmt.hints].operands) {
    parameters.push_back(ir::literal(parameter));
  }
  builder.loop_merge(merge, continuing, control_of<spirv::LoopControl>(context, stmt), parameters);
  const Value first = builder.new_block();
  builder.branch(first);
  builder.start_block(first);
}

void lower_loop(Context& context, const Stmt& stmt) {
  ir::Builder& builder = context.builder;
  const bool tests_first = stmt.kind == StmtKind::Loop;
  const Value header = builder.new_block();
  JumpTarget merge{builder.new_block()};
  JumpTarget continuing{builder.new_block()};
  begin_loop(context, stmt, header, merge.block, continuing.block);
  open_construct(context, stmt.span);

  lower_statement(context, stmt.otherwise);
  if (tests_first && stmt.expr && context.shader.known_truth(stmt.expr) != true) {
    const Value body = builder.new_block();
    test_condition(context, stmt.expr, body, merge);
    builder.start_block(body);
  }
  JumpTarget* const outer_break = std::exchange(context.break_target, &merge);
  JumpTarget* const outer_continue = std::exchange(context.continue_target, &continuing);
  lower_statement(context, stmt.body);
  context.break_target = outer_break;
  context.continue_target = outer_continue;
  jump(context, continuing);

  // Even a continue target that nothing reaches must branch back to the header.
  builder.start_block(continuing.block);
  set_line(context, stmt.span);
  if (continuing.is_reached && stmt.step) {
    lower_effects(context, stmt.step);
  }
  test_condition(context, continuing.is_reached && !tests_first ? stmt.expr : ExprId{}, header,
                 merge);
  --context.open_constructs;
  enter_merge(context, merge);
}

void lower_return(Context& context, ExprId expr) {
  const Value value = expr ? lower_value(context, expr) : Value{};
  if (expr && !context.shader.type_of(expr).is(glsl::TypeKind::Void)) {
    context.builder.emit_void(Op::ReturnValue, {value});
  } else if (!context.builder.is_terminated()) {
    context.builder.emit_void(Op::Return);
  }
}

// SPIR-V 1.6 deprecates OpKill. Demoting keeps the neighbours' derivatives defined.
Op discard_opcode(const Context& context) {
  if (!context.targets(SpirvVersion::V1_6)) {
    return Op::Kill;
  }
  return context.options.discard_is_terminate ? Op::TerminateInvocation
                                              : Op::DemoteToHelperInvocation;
}

}  // namespace

void lower_statements(Context& context, StmtId first) {
  for (StmtId id = first; id && !context.builder.is_terminated(); id = context.shader[id].next) {
    lower_statement(context, id);
  }
}

void lower_statement(Context& context, StmtId statement) {
  if (!statement) {
    return;
  }
  const Stmt& stmt = context.shader[statement];
  set_line(context, stmt.span);
  switch (stmt.kind) {
    case StmtKind::Block:
      // Every statement that holds others holds them in a block, but for a switch.
      context.recursion.descend([&] { lower_block(context, stmt); });
      break;
    case StmtKind::Expression:
      if (stmt.expr) {
        lower_effects(context, stmt.expr);
      }
      break;
    case StmtKind::Declare:
      if (!declare_in_place(context, stmt)) {
        declare_local(context, stmt.variable);
      }
      break;
    case StmtKind::If:
      lower_if(context, statement);
      break;
    case StmtKind::Switch:
      context.recursion.descend([&] { lower_switch(context, stmt); });
      break;
    case StmtKind::Loop:
    case StmtKind::DoWhile:
      lower_loop(context, stmt);
      break;
    case StmtKind::Break:
      jump(context, *context.break_target);
      break;
    case StmtKind::Continue:
      jump(context, *context.continue_target);
      break;
    case StmtKind::Return:
      lower_return(context, stmt.expr);
      break;
    case StmtKind::Discard:
      context.builder.emit_void(discard_opcode(context));
      break;
    case StmtKind::Demote:
      context.builder.emit_void(Op::DemoteToHelperInvocation);
      break;
    case StmtKind::TerminateInvocation:
      context.builder.emit_void(Op::TerminateInvocation);
      break;
    case StmtKind::TerminateRay:
      context.builder.emit_void(Op::TerminateRayKHR);
      break;
    case StmtKind::IgnoreIntersection:
      context.builder.emit_void(Op::IgnoreIntersectionKHR);
      break;
    case StmtKind::Case:
    case StmtKind::Default:
      break;
  }
}

}  // namespace gliss::lower
