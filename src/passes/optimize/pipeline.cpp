#include "passes/optimize/pipeline.h"

#include <vector>

#include "ir/structure.h"
#include "passes/optimize/call_graph.h"
#include "passes/optimize/compact_branches.h"
#include "passes/optimize/context.h"
#include "passes/optimize/convert_ifs.h"
#include "passes/optimize/fold_branches.h"
#include "passes/optimize/inline_calls.h"
#include "passes/optimize/inline_policy.h"
#include "passes/optimize/localize_privates.h"
#include "passes/optimize/locals.h"
#include "passes/optimize/merge_blocks.h"
#include "passes/optimize/promote_locals.h"
#include "passes/optimize/remove_dead_code.h"
#include "passes/optimize/remove_dead_globals.h"
#include "passes/optimize/simplify.h"
#include "passes/optimize/split_aggregates.h"
#include "passes/optimize/summarize_function.h"
#include "passes/optimize/unroll_loops.h"

namespace gliss::passes {
namespace {

// Unrolling makes indices constant, which lets arrays be promoted, which makes bounds constant.
constexpr int kMaxRounds = 4;

bool promote(Context& context, Value function) {
  Locals locals(context, function);
  split_aggregates(context, locals);
  return promote_locals(context, function, locals);
}

void optimize_function(Context& context, Value function) {
  promote(context, function);
  for (int round = 1;; ++round) {
    simplify(context, function);
    merge_blocks(context, function);
    if (round == kMaxRounds || !(unroll_loops(context, function) || promote(context, function))) {
      break;
    }
  }
  if (remove_dead_code(context, function)) {
    merge_blocks(context, function);
  }
  if (convert_ifs(context, function)) {
    simplify(context, function);
    remove_dead_code(context, function);
    merge_blocks(context, function);
  }
}

// Optimises each function that will be copied or kept, and gives the roots, which have only had
// their calls inlined.
std::vector<Value> inline_functions(Context& context) {
  const CallGraph graph(context);
  InlinePolicy policy(context, graph);
  std::vector<Value> roots;
  std::vector<Value> pending;
  for (const Value function : graph.functions()) {
    ir::sort_blocks(context.module, context.scratch, function);
    fold_branches(context, function);
    policy.prepare(function);
    if (policy.action(function) != InlinePolicy::Action::Move) {
      pending.push_back(function);
    }
    while (!pending.empty()) {
      const Value caller = pending.back();
      pending.pop_back();
      if (graph.functions().size() > 1) {
        const std::vector<Value> kept = inline_calls(context, policy, caller);
        pending.insert(pending.end(), kept.begin(), kept.end());
      }
      if (graph.call_count(caller) == 0) {
        roots.push_back(caller);
      } else {
        optimize_function(context, caller);
        policy.weigh(caller);
        summarize_function(context, caller);
      }
    }
  }
  return roots;
}

}  // namespace

void optimize(ir::Module& module, const OptimizeSettings& settings) {
  Context context(module, settings);
  const std::vector<Value> roots = inline_functions(context);
  localize_privates(context);
  for (const Value root : roots) {
    optimize_function(context, root);
  }
  remove_dead_globals(context);
  for (const Value function : module.functions()) {
    compact_branches(context, function);
  }
}

}  // namespace gliss::passes
