#include "text/glsl/rewrites.h"

#include <optional>
#include <utility>
#include <vector>

#include "ir/access.h"
#include "ir/decorations.h"
#include "ir/effects.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "passes/bind_arguments.h"
#include "passes/legalize/blocks_as_words.h"
#include "passes/legalize/defer_demotion.h"
#include "passes/legalize/fence_atomics.h"
#include "passes/legalize/fix_constants.h"
#include "passes/legalize/forward_handles.h"
#include "passes/legalize/split_accesses.h"
#include "passes/legalize/split_descriptor_arrays.h"
#include "passes/legalize/split_varying_structs.h"
#include "passes/legalize/widen_depth.h"
#include "text/common/memory_use.h"
#include "text/glsl/block_layout.h"
#include "text/glsl/constants.h"
#include "text/glsl/interface.h"

namespace gliss::text::gl {
namespace {

using spirv::StorageClass;

// GLSL passes a copy of a variable, which does for a local one and for a sampler. An image would
// need its format and its qualifiers on the parameter, and a separate texture its sampler.
bool must_be_bound(const ir::Module& module, Value value) {
  const std::optional<StorageClass> storage = ir::storage_class(module, module.type_of(value));
  if (storage == StorageClass::UniformConstant) {
    return module.op(ir::stored_type(module, value)) != Op::TypeSampledImage;
  }
  return storage && storage != StorageClass::Function;
}

// Whether the text of an instruction or a variable depends on the lengths of the arrays in its
// type.
bool needs_lengths(const ir::Instruction& instruction) {
  switch (instruction.op) {
    case Op::Variable: {
      const StorageClass storage = ir::Variable(instruction).storage();
      return storage != StorageClass::Function && storage != StorageClass::Private &&
             storage != StorageClass::Workgroup;
    }
    case Op::CompositeConstruct:
    case Op::CompositeConstructReplicateEXT:
    case Op::Undef:
      return true;
    default:
      return spirv::is_constant(instruction.op);
  }
}

// The specialisation constants that cannot wait for the text's macros.
std::vector<Value> constants_needed_now(Context& context) {
  const ir::Module& module = context.module;
  std::vector<Value> needed;
  std::vector<Value> types;
  for (Value value{1}; value.index < module.bound(); ++value.index) {
    if (module.op(value) == Op::SpecConstantOp && !is_constant_expression_of_glsl(module, value)) {
      needed.push_back(value);
    } else if (needs_lengths(module[value])) {
      types.push_back(module.type_of(value));
    }
  }
  IdMap<ir::Instruction, uint8_t> is_seen;
  while (!types.empty()) {
    const Value type = types.back();
    types.pop_back();
    if (ir::is_spec_constant(module.op(type))) {
      needed.push_back(type);
    } else if (ir::is_type(module.op(type)) && std::exchange(is_seen[type], 1) == 0) {
      ir::for_each_id_operand(module, type, [&](Value part) { types.push_back(part); });
    }
  }
  // A layout takes a literal, and so a macro, but no expression.
  for (const Value size : workgroup_size(context)) {
    if (!module.has_decoration(size, spirv::Decoration::SpecId)) {
      needed.push_back(size);
    }
  }
  return needed;
}

// Of an access chain into an array of resources.
bool needs_constant_index(const Context& context, Value chain) {
  const ir::AccessChain view(context.module, chain);
  const Value element =
      ir::without_arrays(context.module, ir::stored_type(context.module, view.base()));
  return !spirv::is_constant(context.module.op(view.indices()[0])) &&
         (context.module.op(element) == Op::TypeSampler ||
          !context.has(feature_to_choose(context.module, view.base())));
}

// An array of vertices has no length of its own in GLSL, and a built-in array may have another.
bool is_never_whole(const ir::Module& module, Value root, size_t depth, Value type) {
  if (module.op(root) != Op::Variable) {
    return false;
  }
  if (is_block_variable(module, root)) {
    return depth == 0 || (depth == 1 && ir::is_array(module, ir::stored_type(module, root)));
  }
  return ir::is_array(module, type) &&
         (ir::built_in(module, root) || (depth == 0 && passes::is_per_vertex(module, root)));
}

// Null unless the operand is a pointer, or an image that is loaded through one.
Value accessed_pointer(const ir::Module& module, Value operand) {
  if (module.op(operand) == Op::ImageTexelPointer) {
    return ir::TexelPointer(module, operand).image();
  }
  if (module.op(operand) == Op::Load && module.op(module.type_of(operand)) == Op::TypeImage) {
    return ir::Load(module, operand).pointer();
  }
  return ir::is_pointer(module, module.type_of(operand)) ? operand : Value{};
}

void find_uses(Context& context) {
  const ir::Module& module = context.module;
  context.uses.clear();
  context.use_counts.clear();
  ir::for_each_instruction(module, [&](Value user) {
    ir::for_each_id_operand(module, user, [&](Value operand) {
      ++context.use_counts[operand];
      const Value pointer =
          ir::is_access_chain(module.op(user)) ? Value{} : accessed_pointer(module, operand);
      const bool is_local_variable = module.op(pointer) == Op::Variable && module[pointer].parent;
      if (!pointer || is_local_variable) {
        return;
      }
      const ir::Access access = ir::trace_access(module, pointer);
      const ir::Effects effects = ir::effects(module, user);
      // To load an image is not yet to read it.
      const bool touches = module.op(module.type_of(user)) != Op::TypeImage;
      VariableUse& use = context.uses[access.root];
      use.is_used = true;
      use.is_read |= touches && effects.has(ir::Effect::ReadsMemory);
      use.is_written |= effects.has(ir::Effect::WritesMemory);
      use.is_indexed_at_run_time |=
          !access.indices.empty() && !spirv::is_constant(module.op(access.indices.back()));
    });
  });
}

void lay_out_blocks(Context& context, const passes::Refusal& refuse) {
  ir::Module& module = context.module;
  std::vector<Value> misfits;
  for (const Value global : module.globals()) {
    if (!context.uses.get(global).is_used || !is_block_variable(module, global)) {
      continue;
    }
    context.look_at(global);
    descriptor_count(context, global);
    context.require(passes::is_storage_buffer(module, global) ? Feature::StorageBuffers
                                                              : Feature::Always);
    if (std::optional<BlockLayout> layout = fit_block(context, global)) {
      context.block_layouts[global.index] = std::move(*layout);
    } else {
      misfits.push_back(global);
    }
  }
  if (misfits.empty()) {
    return;
  }
  context.translation.run("blocks-as-words", module, [&] {
    passes::blocks_as_words(module, misfits, refuse, context.translation.diagnostics);
  });
  for (const Value variable : misfits) {
    context.block_layouts[variable.index] = *fit_block(context, variable);
  }
  find_uses(context);
}

}  // namespace

void rewrite_for_glsl(Context& context) {
  Translation& translation = context.translation;
  ir::Module& module = context.module;
  Diagnostics& diagnostics = translation.diagnostics;
  const passes::Refusal refuse = [&](Value where, std::string_view feature) {
    context.look_at(where);
    context.refuse(feature);
  };
  const auto run = [&](passes::PassName name, const auto& pass) {
    translation.run(name, module, pass);
  };

  // First, so that nothing is refused for code that never runs.
  erase_uncalled_functions(module);
  // These three leave each access with a plain way from its variable, as the rest need.
  run("forward-handles", [&] { passes::forward_handles(module, refuse); });
  run("bind-arguments", [&] {
    passes::bind_arguments(
        module, [&](Value value) { return must_be_bound(module, value); }, diagnostics);
  });
  run("fix-constants", [&] {
    for (passes::FixedConstant& each :
         passes::fix_constants(module, constants_needed_now(context), refuse)) {
      translation.mapping.constants.push_back({each.id, std::move(each.name), true});
    }
  });
  // Before the samplers are combined, which needs to know each.
  run("switch-on-descriptors", [&] {
    constexpr uint32_t kMostChoices = 32;
    passes::switch_on_descriptors(
        module, [&](Value chain) { return needs_constant_index(context, chain); }, kMostChoices,
        diagnostics);
  });
  run("combine-samplers",
      [&] { context.combined_samplers = passes::combine_samplers(module, refuse); });
  run("split-varying-structs", [&] { passes::split_varying_structs(module, refuse, diagnostics); });
  // After that, which gives the built-ins variables of their own.
  run("split-accesses", [&] {
    passes::split_accesses(
        module,
        [&](Value root, size_t depth, Value type) {
          return is_never_whole(module, root, depth, type);
        },
        diagnostics);
  });
  if (translation.narrows_input_depth) {
    run("narrow-input-depth", [&] { passes::narrow_input_depth(module); });
  }
  if (translation.widens_depth) {
    run("widen-depth", [&] { passes::widen_depth(module); });
  }
  if (translation.stage == Stage::Fragment) {
    run("defer-demotion", [&] { passes::defer_demotion(module, refuse); });
  }
  run("fence-atomics", [&] { passes::fence_atomics(module); });
  find_uses(context);
  lay_out_blocks(context, refuse);
}

}  // namespace gliss::text::gl
