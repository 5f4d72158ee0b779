#include "passes/optimize/split_aggregates.h"

#include <vector>

#include "base/small_vector.h"
#include "ir/types.h"
#include "passes/optimize/fold_constants.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

constexpr uint32_t kMaxParts = 1024;
// An access to the whole becomes one for each part.
constexpr uint32_t kMaxPartsAccessedWhole = 64;

class Splitter {
 public:
  Splitter(Context& context, Locals& locals)
      : context_(context), module_(context.module), locals_(locals), builder_(context.module) {}

  void split_if_worthwhile(Value variable) {
    variable_ = variable;
    type_ = ir::stored_type(module_, variable);
    if (module_.op(type_) != Op::TypeStruct && module_.op(type_) != Op::TypeArray) {
      return;
    }
    const uint32_t count = ir::part_count(module_, type_).value_or(UINT32_MAX);
    if (count > kMaxParts || !is_worthwhile(count)) {
      return;
    }
    parts_.assign(count, Value{});
    locals_.uses.for_each(variable, [this](LocalUse use) { redirect(use); });
    locals_.erase(module_, variable);
  }

 private:
  bool is_worthwhile(uint32_t count) const {
    const Value initializer = ir::Variable(module_, variable_).initializer();
    bool can_split = !initializer || ir::constant_part(context_.builder, initializer, 0);
    bool reads_part = false;
    bool writes_part = false;
    bool is_accessed_whole = false;
    locals_.uses.for_each(variable_, [&](LocalUse use) {
      const ir::Instruction& access = module_[use.instruction];
      if (is_access_chain(access.op)) {
        return;
      }
      const std::span<const Value> indices =
          chain_indices(module_, ir::LoadOrStore(access).pointer());
      if (indices.empty()) {
        is_accessed_whole = true;
      } else {
        (access.op == Op::Load ? reads_part : writes_part) = true;
        can_split &= constant_index(module_, type_, indices[0]).has_value();
      }
    });
    return can_split && (reads_part || writes_part) &&
           (!is_accessed_whole || count <= kMaxPartsAccessedWhole);
  }

  Value part(uint32_t index) {
    if (parts_[index]) {
      return parts_[index];
    }
    const Value initializer = ir::Variable(module_, variable_).initializer();
    const Value added = add_local(context_, module_[module_[variable_].parent].parent,
                                  ir::part_type(module_, type_, index),
                                  ir::constant_part(context_.builder, initializer, index));
    module_[added].flags = module_[variable_].flags;
    if (module_.op(type_) == Op::TypeStruct &&
        module_.has_decoration({type_, index}, spirv::Decoration::RelaxedPrecision)) {
      module_[added].flags.add(ir::Flag::RelaxedPrecision);
    }
    locals_.variables.push_back(added);
    return parts_[index] = added;
  }

  void redirect(LocalUse use) {
    ir::Instruction& access = module_[use.instruction];
    if (is_access_chain(access.op)) {
      return;
    }
    builder_.move_before(use.instruction);
    const std::span<const Value> indices =
        chain_indices(module_, ir::LoadOrStore(access).pointer());
    if (indices.empty()) {
      expand(use);
      return;
    }
    const Value variable = part(*constant_index(module_, type_, indices[0]));
    const Value pointer = builder_.access_chain(variable, indices.subspan(1));
    if (pointer != variable) {
      locals_.uses.add(variable, {pointer, use.position});
    }
    access.operands()[ir::LoadOrStore::kPointer] = pointer;
    locals_.uses.add(variable, use);
  }

  void expand(LocalUse use) {
    const ir::Instruction& access = module_[use.instruction];
    SmallVector<Value, 16> accesses;
    for (uint32_t index = 0; index < parts_.size(); ++index) {
      const Value variable = part(index);
      accesses.push_back(
          access.op == Op::Load
              ? builder_.load(variable)
              : builder_.store(variable, builder_.extract(ir::Store(access).object(), index)));
      locals_.uses.add(variable, {accesses.back(), use.position});
    }
    if (access.op == Op::Load) {
      module_.rewrite(use.instruction, Op::CompositeConstruct, type_, accesses);
    } else {
      module_.erase(use.instruction);
    }
  }

  Context& context_;
  ir::Module& module_;
  Locals& locals_;
  ir::Builder builder_;
  // The variable being split, what it holds, and those of its parts that have been made.
  Value variable_;
  Value type_;
  std::vector<Value> parts_;
};

}  // namespace

void split_aggregates(Context& context, Locals& locals) {
  Splitter splitter(context, locals);
  // NOLINTNEXTLINE(modernize-loop-convert): the parts join the list, to be split in their turn.
  for (size_t index = 0; index < locals.variables.size(); ++index) {
    splitter.split_if_worthwhile(locals.variables[index]);
  }
}

}  // namespace gliss::passes
