// Writes a run of cases that fall through as one case, in text of the same size:
//
//   case 1: A              case 1, 2, 3:
//   case 2: B        ->      if (s == 1) { A; falls = true; }
//   case 3: C; break;        if (falls || s == 2) { B; falls = true; }
//                            C; break;
#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "text/common/recovery.h"

namespace gliss::text {
namespace {

// Whether the switch enters the first of `rest`, given that it enters none before it in the run.
Value enters_first(Recovery& recovery, Value selector, std::span<const Case> rest, Sequence& out) {
  const Value bool_type = recovery.builder.bool_type();
  const bool is_default = rest.front().is_default;
  Value result;
  for (const Case& each : is_default ? rest.subspan(1) : rest.first(1)) {
    for (const Value label : each.labels) {
      const Value test =
          recovery.emit(out, is_default ? Op::INotEqual : Op::IEqual, bool_type, {selector, label});
      result = result ? recovery.emit(out, is_default ? Op::LogicalAnd : Op::LogicalOr, bool_type,
                                      {result, test})
                      : test;
    }
  }
  return result;
}

Case join_run(Recovery& recovery, Value selector, std::span<const Case> run) {
  ir::Builder& builder = recovery.builder;
  Case joined;
  Sequence body;
  // With two cases, only the first needs a test.
  Value falls;
  if (run.size() > 2) {
    falls = recovery.new_variable(builder.bool_type());
    recovery.module.set_name(falls, "falls_through");
    recovery.emit_store(body, falls, builder.bool_constant(false));
  }
  for (size_t index = 0; index < run.size(); ++index) {
    const Case& each = run[index];
    joined.labels.insert(joined.labels.end(), each.labels.begin(), each.labels.end());
    joined.is_default |= each.is_default;
    if (!each.falls_through) {
      std::ranges::move(recovery.code[each.body], std::back_inserter(body));
      break;
    }
    Value runs = enters_first(recovery, selector, run.subspan(index), body);
    if (index > 0) {
      const Value has_fallen = recovery.emit(body, Op::Load, builder.bool_type(), {falls});
      runs = recovery.emit(body, Op::LogicalOr, builder.bool_type(), {has_fallen, runs});
    }
    if (index + 2 < run.size()) {
      recovery.emit_store(recovery.code[each.body], falls, builder.bool_constant(true));
    }
    body.push_back({.kind = StatementKind::If, .value = runs, .body = each.body});
  }
  joined.body = recovery.code.sequences.add(std::move(body));
  return joined;
}

}  // namespace

void remove_fall_through(Recovery& recovery, Statement& choice) {
  const std::vector<Case> cases = std::exchange(choice.cases, {});
  size_t first = 0;
  for (size_t last = 0; last < cases.size(); ++last) {
    if (!cases[last].falls_through) {
      const std::span<const Case> run = std::span(cases).subspan(first, last + 1 - first);
      choice.cases.push_back(run.size() == 1 ? run[0] : join_run(recovery, choice.value, run));
      first = last + 1;
    }
  }
}

}  // namespace gliss::text
