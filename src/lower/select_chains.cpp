#include "lower/select_chains.h"

#include <algorithm>
#include <vector>

#include "lower/expressions.h"
#include "lower/nesting.h"

namespace gliss::lower {
namespace {

// Links nest in runs of this many, and runs are skipped in groups of this many, and groups of
// groups. A flat row of runs would test each one after a match, and takes validators quadratic
// time.
constexpr size_t kGroupSize = 16;

// What a run of links leaves for the next. Both are in variables, since a phi for each link would
// triple the work.
struct ChainState {
  // Not in memory if the chain is void.
  LValue result;
  Value goes_on;
};

bool is_link(const Context& context, ExprId id) {
  return context.shader[id].kind == glsl::ExprKind::Select && !context.shader[id].is_constant();
}

void lower_arm(Context& context, const ChainState& state, ExprId arm) {
  const Value value = lower_value(context, arm);
  if (state.result.is_in_memory()) {
    store(context, state.result, value);
  }
}

// Starts the block that runs if `condition` holds.
void open_selection(Context& context, Value condition, Value otherwise, Value merge, ExprId link) {
  const Value then_block = context.builder.new_block();
  context.builder.selection(condition, then_block, otherwise, merge);
  open_construct(context, context.shader[link].span);
  context.builder.start_block(then_block);
}

void close_selection(Context& context, Value merge) {
  --context.open_constructs;
  context.builder.branch(merge);
  context.builder.start_block(merge);
}

// Lowers as many links as may nest, and gives the first of the rest, if any.
ExprId lower_run(Context& context, const ChainState& state, ExprId link) {
  ir::Builder& builder = context.builder;
  const size_t longest = std::min(kGroupSize, longest_nested_chain(context));
  builder.store(state.goes_on, builder.bool_constant(false));
  std::vector<Value> merges;
  for (; is_link(context, link) && merges.size() < longest;
       link = context.shader.operand(link, 2)) {
    const Value condition = lower_value(context, context.shader.operand(link, 0));
    const Value otherwise = builder.new_block();
    merges.push_back(builder.new_block());
    open_selection(context, condition, otherwise, merges.back(), link);
    lower_arm(context, state, context.shader.operand(link, 1));
    builder.branch(merges.back());
    builder.start_block(otherwise);
  }
  const ExprId rest = is_link(context, link) ? link : ExprId{};
  if (rest) {
    builder.store(state.goes_on, builder.bool_constant(true));
  } else {
    lower_arm(context, state, link);
  }
  for (; !merges.empty(); merges.pop_back()) {
    close_selection(context, merges.back());
  }
  return rest;
}

// Lowers the links from `rest` on, to run if none before them matched: a run, and above level 0
// a group of the level below. Gives the first link that is left, if any.
ExprId lower_guarded(Context& context, const ChainState& state, ExprId rest, uint32_t level) {
  const Value merge = context.builder.new_block();
  open_selection(context, context.builder.load(state.goes_on), merge, merge, rest);
  rest = lower_run(context, state, rest);
  for (size_t count = 0; level > 0 && rest && count < kGroupSize; ++count) {
    rest = lower_guarded(context, state, rest, level - 1);
  }
  close_selection(context, merge);
  return rest;
}

}  // namespace

bool is_long_select_chain(const Context& context, ExprId first) {
  const size_t longest = longest_nested_chain(context);
  size_t length = 0;
  for (ExprId link = first; is_link(context, link) && length <= longest;
       link = context.shader.operand(link, 2)) {
    ++length;
  }
  return length > longest;
}

Value lower_long_select_chain(Context& context, ExprId first) {
  ir::Builder& builder = context.builder;
  const bool is_void = context.shader.type_of(first).is(glsl::TypeKind::Void);
  const ChainState state = {is_void ? LValue{} : temporary(context, context.shader[first].type),
                            builder.local_variable(builder.bool_type())};
  ExprId rest = lower_run(context, state, first);
  for (uint32_t level = 0; rest; ++level) {
    rest = lower_guarded(context, state, rest, level);
  }
  return is_void ? Value{} : load(context, state.result);
}

}  // namespace gliss::lower
