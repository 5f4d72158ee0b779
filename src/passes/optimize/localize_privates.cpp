#include "passes/optimize/localize_privates.h"

#include <vector>

#include "ir/types.h"
#include "passes/optimize/call_graph.h"
#include "passes/optimize/locals.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

using spirv::StorageClass;

class Localizer {
 public:
  explicit Localizer(Context& context)
      : context_(context),
        module_(context.module),
        variable_of_(context.scratch),
        user_(context.scratch),
        must_stay_(context.scratch),
        chains_(context.scratch) {}

  void run() {
    std::vector<Value> variables;
    for (const Value global : module_.globals()) {
      if (module_.op(global) == Op::Variable &&
          ir::Variable(module_, global).storage() == StorageClass::Private &&
          !module_.has_decoration(global, spirv::Decoration::Volatile)) {
        variables.push_back(global);
        variable_of_.set(global, global);
      } else {
        note_uses(global, {});
      }
    }
    if (variables.empty()) {
      return;
    }
    const CallGraph graph(context_);
    for (const Value function : graph.functions()) {
      for (const Value block : module_.blocks(function)) {
        for (const Value value : module_.instructions(block)) {
          note_uses(value, function);
        }
      }
    }
    ir::ValueSet runs_once(context_.scratch);
    for (const ir::EntryPoint& entry : module_.entry_points) {
      if (graph.call_count(entry.function) == 0) {
        runs_once.add(entry.function);
      }
    }
    for (const Value variable : variables) {
      if (runs_once.has(user_[variable]) && !must_stay_.has(variable)) {
        localize(variable);
      }
    }
    context_.commit(graph.functions());
  }

 private:
  void note_uses(Value value, Value function) {
    const ir::Instruction& instruction = module_[value];
    if (ir::is_debug_info(module_, value)) {
      return;
    }
    ir::for_each_id_operand(module_, value, [&](const Value& operand) {
      const Value variable = variable_of_[operand];
      if (!variable) {
        return;
      }
      const bool is_chain = is_access_chain(instruction.op);
      const bool is_access =
          (is_chain || instruction.op == Op::Load || instruction.op == Op::Store) &&
          &operand == instruction.operands().data();
      if (!is_access || (user_[variable] && user_[variable] != function)) {
        must_stay_.add(variable);
      }
      user_.set(variable, function);
      if (is_chain) {
        variable_of_.set(value, variable);
        chains_.add(variable, value);
      }
    });
  }

  // A new variable takes its place, because debug information may name it as a global.
  void localize(Value variable) {
    const Value local = add_local(context_, user_[variable], ir::stored_type(module_, variable),
                                  ir::Variable(module_, variable).initializer());
    module_[local].flags = module_[variable].flags;
    module_.set_name(local, module_.name(variable));
    chains_.for_each(variable, [&](Value chain) {
      module_[chain].type =
          context_.builder.pointer_type(StorageClass::Function, ir::stored_type(module_, chain));
    });
    context_.replace(variable, local);
  }

  Context& context_;
  ir::Module& module_;
  // The Private variable behind each pointer.
  ir::ValueMap<Value> variable_of_;
  ir::ValueMap<Value> user_;
  ir::ValueSet must_stay_;
  ir::ValueLists<Value> chains_;
};

}  // namespace

void localize_privates(Context& context) { Localizer(context).run(); }

}  // namespace gliss::passes
