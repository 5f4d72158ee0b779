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

class Pipeline {
 public:
  Pipeline(ir::Module& module, const OptimizeSettings& settings, const PassRunner& runner)
      : module_(module), context_(module, settings), runner_(runner) {}

  void run_all() {
    // First, since every other pass needs blocks in structured order and none of them dead, and
    // since a call that can never run must not count in the call graph.
    runner_("fold-branches", module_, [&] {
      for (const Value function : module_.functions()) {
        ir::sort_blocks(module_, context_.scratch, function);
        fold_branches(context_, function);
      }
    });
    const std::vector<Value> roots = inline_functions();
    // After inlining, which leaves most private variables to one function, and before that
    // function's locals are promoted.
    runner_("localize-privates", module_, [&] { localize_privates(context_); });
    for (const Value root : roots) {
      optimize_function(root);
    }
    // After every pass that removes a use.
    runner_("remove-dead-globals", module_, [&] { remove_dead_globals(context_); });
    // Last, since the other passes look for the shapes that it takes away. So do drivers, whose
    // code is better without it.
    if (context_.settings.for_size) {
      runner_("compact-branches", module_, [&] {
        for (const Value function : module_.functions()) {
          compact_branches(context_, function);
        }
      });
    }
  }

 private:
  // Gives what the pass gives: for most, whether it changed anything.
  template <typename Result>
  Result run(PassName name, Result (*pass)(Context&, Value), Value function) {
    return runner_(name, module_, [&] { return pass(context_, function); });
  }

  bool promote(Value function) {
    Locals locals(context_, function);
    // First, so that the parts of a struct or an array are promoted one by one.
    runner_("split-aggregates", module_, [&] { split_aggregates(context_, locals); });
    return runner_("promote-locals", module_,
                   [&] { return promote_locals(context_, function, locals); });
  }

  void optimize_function(Value function) {
    // Before simplifying, which sees through values but not through most variables.
    promote(function);
    for (int round = 1;; ++round) {
      run("simplify", simplify, function);
      // Before unrolling, which needs a loop's test in its header.
      run("merge-blocks", merge_blocks, function);
      if (round == kMaxRounds ||
          !(run("unroll-loops", unroll_loops, function) || promote(function))) {
        break;
      }
    }
    // Before ifs are converted, so that dead code does not make an arm look costly.
    if (run("remove-dead-code", remove_dead_code, function)) {
      run("merge-blocks", merge_blocks, function);
    }
    // The selections that it makes often simplify, and then leave dead code.
    if (run("convert-ifs", convert_ifs, function)) {
      run("simplify", simplify, function);
      run("remove-dead-code", remove_dead_code, function);
      run("merge-blocks", merge_blocks, function);
    }
  }

  // Optimises each function that will be copied or kept, and gives the roots, which have only had
  // their calls inlined. Callees come first, so that a function is weighed at its final size.
  std::vector<Value> inline_functions() {
    const CallGraph graph(context_);
    // Otherwise they would go on calling functions that inlining has moved away.
    for (const Value function : module_.functions()) {
      if (!graph.reaches(function)) {
        module_.erase(function);
      }
    }
    InlinePolicy policy(context_, graph);
    std::vector<Value> roots;
    std::vector<Value> pending;
    for (const Value function : graph.functions()) {
      // Before any call of it is inlined, which needs its returns outside its loops.
      runner_("lift-returns", module_, [&] { policy.prepare(function); });
      if (policy.action(function) != InlinePolicy::Action::Move) {
        pending.push_back(function);
      }
      while (!pending.empty()) {
        const Value caller = pending.back();
        pending.pop_back();
        if (graph.functions().size() > 1) {
          const std::vector<Value> kept = runner_(
              "inline-calls", module_, [&] { return inline_calls(context_, policy, caller); });
          pending.insert(pending.end(), kept.begin(), kept.end());
        }
        if (graph.call_count(caller) == 0) {
          roots.push_back(caller);
        } else {
          optimize_function(caller);
          policy.weigh(caller);
          summarize_function(context_, caller);
        }
      }
    }
    return roots;
  }

  ir::Module& module_;
  Context context_;
  const PassRunner& runner_;
};

}  // namespace

void optimize(ir::Module& module, const OptimizeSettings& settings, const PassRunner& runner) {
  Pipeline(module, settings, runner).run_all();
}

}  // namespace gliss::passes
