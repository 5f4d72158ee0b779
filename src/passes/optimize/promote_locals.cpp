#include "passes/optimize/promote_locals.h"

#include <algorithm>
#include <vector>

#include "base/small_vector.h"
#include "ir/control_flow.h"
#include "ir/types.h"
#include "passes/optimize/memory.h"
#include "spirv/grammar.h"

namespace gliss::passes {
namespace {

constexpr size_t kMaxPhiInputs = (spirv::kMaxInstructionWords - 3) / 2;
constexpr size_t kBasePhiInputs = 20000;
constexpr size_t kPhiInputsPerInstruction = 8;

// The part of a variable that a pointer names: a constant path, perhaps to a vector from which a
// component is then picked at run time.
struct Part {
  Path path;
  Value dynamic_component;
};

std::optional<Part> part_named_by(const ir::Module& module, Value pointer) {
  if (std::optional<Path> path = constant_path(module, pointer)) {
    return Part{*path, {}};
  }
  const std::span<const Value> indices = chain_indices(module, pointer);
  const std::optional<Path> path = constant_path(module, pointer, indices.size() - 1);
  const Value whole = ir::stored_type(module, ir::AccessChain(module, pointer).base());
  if (path && module.op(type_at(module, whole, *path)) == Op::TypeVector) {
    return Part{*path, indices.back()};
  }
  return std::nullopt;
}

bool has_known_parts(const ir::Module& module, const Locals& locals, Value variable) {
  bool is_known = true;
  locals.uses.for_each(variable, [&](LocalUse use) {
    const ir::Instruction& access = module[use.instruction];
    is_known =
        is_known && (is_access_chain(access.op) || ir::LoadOrStore(access).pointer() == variable ||
                     part_named_by(module, ir::LoadOrStore(access).pointer()));
  });
  return is_known;
}

class Promoter {
 public:
  Promoter(Context& context, Value function, const Locals& locals)
      : context_(context),
        module_(context.module),
        cfg_(context.cfg),
        locals_(locals),
        function_(function),
        order_(context.analyse_dominators(function)),
        builder_(context.module),
        frontiers_(context.scratch),
        has_phi_(context.scratch),
        variable_of_(context.scratch),
        current_(context.scratch),
        filled_edges_(context.scratch),
        allowance_(kBasePhiInputs + kPhiInputsPerInstruction * locals.instruction_count) {}

  bool run(std::span<const Value> candidates) {
    find_frontiers();
    std::vector<Value> promoted;
    for (const Value variable : candidates) {
      if (plan(variable)) {
        promoted.push_back(variable);
      }
    }
    if (promoted.empty()) {
      return false;
    }
    rename();
    for (const Value variable : promoted) {
      locals_.erase(module_, variable);
    }
    context_.commit_phis(function_);
    return true;
  }

 private:
  struct Definition {
    Value variable;
    Value value;
  };

  // Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm" (2001), figure 5.
  void find_frontiers() {
    for (const Value block : order_) {
      for (Value runner : cfg_.predecessors(block)) {
        while (cfg_.is_reachable(runner) && runner != cfg_.immediate_dominator(block) &&
               (frontiers_.is_empty(runner) || frontiers_.latest(runner) != block)) {
          frontiers_.add(runner, block);
          runner = cfg_.immediate_dominator(runner);
        }
      }
    }
  }

  // Decides whether to promote the variable, and if so makes its phis.
  bool plan(Value variable) {
    bool is_read = false;
    LocalUse first{{}, UINT32_MAX};
    defining_blocks_.clear();
    locals_.uses.for_each(variable, [&](LocalUse use) {
      const ir::Instruction& access = module_[use.instruction];
      if (is_access_chain(access.op)) {
        return;
      }
      first = use.position < first.position ? use : first;
      if (access.op == Op::Store) {
        defining_blocks_.push_back(access.parent);
      } else {
        is_read = true;
      }
    });
    if (is_read && !place_phis(variable, scope_of(variable, first))) {
      return false;
    }
    locals_.uses.for_each(variable, [&](LocalUse use) {
      if (!is_access_chain(module_.op(use.instruction))) {
        variable_of_.set(use.instruction, variable);
      }
    });
    current_.set(variable, ir::Variable(module_, variable).initializer());
    return true;
  }

  // A block on entry to which the variable is dead, and which dominates all accesses.
  Value scope_of(Value variable, LocalUse first) const {
    const ir::Instruction& access = module_[first.instruction];
    bool covers_all = access.op == Op::Store && ir::Store(access).pointer() == variable;
    locals_.uses.for_each(variable, [&](LocalUse use) {
      const ir::Instruction& other = module_[use.instruction];
      covers_all &= is_access_chain(other.op) || cfg_.dominates(access.parent, other.parent);
    });
    return covers_all ? access.parent : order_.front();
  }

  bool place_phis(Value variable, Value scope) {
    has_phi_.clear();
    phi_blocks_.clear();
    size_t input_count = 0;
    size_t widest = 0;
    while (!defining_blocks_.empty() && input_count <= allowance_) {
      const Value block = defining_blocks_.back();
      defining_blocks_.pop_back();
      if (block == scope) {
        continue;
      }
      frontiers_.for_each(block, [&](Value join) {
        if (join != scope && cfg_.dominates(scope, join) && has_phi_.add(join)) {
          phi_blocks_.push_back(join);
          defining_blocks_.push_back(join);
          input_count += cfg_.predecessors(join).size();
          widest = std::max(widest, cfg_.predecessors(join).size());
        }
      });
    }
    const bool is_affordable = input_count <= allowance_ && widest <= kMaxPhiInputs;
    allowance_ -= std::min(allowance_, input_count);
    const Value type = ir::stored_type(module_, variable);
    if (!is_affordable || (!phi_blocks_.empty() && !can_be_phi(module_, type))) {
      return false;
    }
    for (const Value block : phi_blocks_) {
      const SmallVector<Value, 8> inputs(2 * cfg_.predecessors(block).size(), Value{});
      const Value phi = module_.create(Op::Phi, type, inputs);
      module_[phi].flags = module_[variable].flags;
      module_.prepend(block, phi);
      variable_of_.set(phi, variable);
    }
    return true;
  }

  Value value_of(Value variable) {
    if (const Value value = current_[variable]) {
      return value;
    }
    // A logical pointer may be null, but not undefined.
    const Value type = ir::stored_type(module_, variable);
    const bool is_logical =
        ir::is_pointer(module_, type) &&
        ir::storage_class(module_, type) != spirv::StorageClass::PhysicalStorageBuffer;
    return is_logical ? builder_.null_constant(type) : builder_.undef(type);
  }

  void define(Value variable, Value value) {
    shadowed_.push_back({variable, current_[variable]});
    current_.set(variable, value);
  }

  void rename() {
    struct Scope {
      Value block;
      size_t shadowed_count;
    };
    std::vector<Scope> scopes;
    const auto leave_scopes_without = [&](Value block) {
      for (; !scopes.empty() && !cfg_.dominates(scopes.back().block, block); scopes.pop_back()) {
        for (; shadowed_.size() > scopes.back().shadowed_count; shadowed_.pop_back()) {
          current_.set(shadowed_.back().variable, shadowed_.back().value);
        }
      }
    };
    for (const Value block : order_) {
      leave_scopes_without(block);
      scopes.push_back({block, shadowed_.size()});
      for (const Value value : module_.instructions(block)) {
        rename_in(value);
      }
      feed_phis_after(block);
    }
    for (const Value block : module_.blocks(function_)) {
      if (!cfg_.is_reachable(block)) {
        leave_scopes_without(block);
        feed_phis_after(block);
      }
    }
  }

  void rename_in(Value value) {
    const Value variable = variable_of_[value];
    if (module_.op(value) == Op::Phi) {
      if (variable) {
        define(variable, value);
      }
    } else if (!variable) {
      context_.resolve_operands(value);
    } else if (module_.op(value) == Op::Load) {
      context_.replace(value, read(value, variable));
    } else {
      define(variable, written(value, variable));
      describe_for_debugger(value, variable);
      module_.erase(value);
    }
  }

  void feed_phis_after(Value block) {
    for (const Value successor : cfg_.successors(block)) {
      const uint32_t filled = filled_edges_[successor];
      Value phi = module_.first_instruction(successor);
      for (; module_.op(phi) == Op::Phi && variable_of_[phi]; phi = module_[phi].next) {
        module_[phi].operands()[ir::Phi::value_index(filled)] = value_of(variable_of_[phi]);
        module_[phi].operands()[ir::Phi::block_index(filled)] = block;
        filled_edges_.set(successor, filled + 1);
      }
    }
  }

  // Moves the builder to the access.
  Part begin_partial_access(Value access, Value variable) {
    builder_.move_before(access);
    builder_.set_flags(module_[variable].flags & ir::Flag::RelaxedPrecision);
    return *part_named_by(module_, ir::LoadOrStore(module_, access).pointer());
  }

  Value extract(Value whole, const Path& path) {
    if (path.empty()) {
      return whole;
    }
    SmallVector<ir::Operand, 8> operands{whole};
    operands.append(path);
    return builder_.emit(Op::CompositeExtract, type_at(module_, module_.type_of(whole), path),
                         operands);
  }

  Value read(Value load, Value variable) {
    if (ir::Load(module_, load).pointer() == variable) {
      return value_of(variable);
    }
    const Part part = begin_partial_access(load, variable);
    const Value value = extract(value_of(variable), part.path);
    if (!part.dynamic_component) {
      return value;
    }
    return builder_.emit(Op::VectorExtractDynamic, module_.type_of(load),
                         {value, part.dynamic_component});
  }

  Value written(Value store, Value variable) {
    Value value = context_.resolve(ir::Store(module_, store).object());
    if (ir::Store(module_, store).pointer() == variable) {
      return value;
    }
    const Part part = begin_partial_access(store, variable);
    const Value whole = value_of(variable);
    if (part.dynamic_component) {
      const Value vector = extract(whole, part.path);
      value = builder_.emit(Op::VectorInsertDynamic, module_.type_of(vector),
                            {vector, value, part.dynamic_component});
    }
    if (part.path.empty()) {
      return value;
    }
    SmallVector<ir::Operand, 8> operands{value, whole};
    operands.append(part.path);
    return builder_.emit(Op::CompositeInsert, module_.type_of(whole), operands);
  }

  // A DebugValue has the operands of a DebugDeclare, with the value in the variable's place.
  void describe_for_debugger(Value store, Value variable) {
    const Value declaration = locals_.declarations[variable];
    if (!declaration) {
      return;
    }
    const Value description = module_.clone(declaration);
    const std::span<ir::Operand> operands = module_[description].operands();
    operands[ir::ExtInst::kNumber] = ir::literal(spirv::DebugInfo::DebugValue);
    operands[ir::ExtInst::kFirstArgument + kDeclaredVariable] = current_[variable];
    module_[description].position = module_[store].position;
    module_.insert_before(store, description);
  }

  Context& context_;
  ir::Module& module_;
  const ir::Cfg& cfg_;
  const Locals& locals_;
  Value function_;
  std::span<const Value> order_;
  ir::Builder builder_;

  ir::ValueLists<Value> frontiers_;
  ir::ValueSet has_phi_;
  std::vector<Value> defining_blocks_;
  std::vector<Value> phi_blocks_;
  // The promoted variable behind each load, store and new phi.
  ir::ValueMap<Value> variable_of_;
  // Each variable's value at the point that renaming has reached, or null if it has none yet.
  ir::ValueMap<Value> current_;
  std::vector<Definition> shadowed_;
  // How many operands the new phis of each block have been given.
  ir::ValueMap<uint32_t> filled_edges_;
  size_t allowance_;
};

}  // namespace

bool promote_locals(Context& context, Value function, const Locals& locals) {
  std::vector<Value> candidates = locals.variables;
  std::erase_if(candidates, [&](Value variable) {
    return context.module[variable].is_erased() ||
           !has_known_parts(context.module, locals, variable);
  });
  return !candidates.empty() && Promoter(context, function, locals).run(candidates);
}

}  // namespace gliss::passes
