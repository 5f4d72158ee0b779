#include "lower/in_place.h"

#include <utility>

#include "lower/debug/source_info.h"
#include "lower/decorations.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

// Each instance is one more copy of the function's code.
constexpr uint32_t kMostInstances = 12;

// The variable that an l-value lies in, or an index on the way from there.
struct PlacePart {
  Value value;
  // By a call. Otherwise the instance has it built in.
  bool is_passed = false;
};

// Indexing an array of blocks by anything but a constant takes a feature of the device.
bool is_array_of_blocks(const ir::Module& module, Value type) {
  const Value element = ir::without_arrays(module, type);
  return module.has_decoration(element, spirv::Decoration::Block) ||
         module.has_decoration(element, spirv::Decoration::BufferBlock);
}

SmallVector<PlacePart> parts_of_place(const Context& context, const LValue& lvalue) {
  const ir::Module& module = context.module;
  SmallVector<PlacePart> parts = {{lvalue.base, lvalue.storage == spirv::StorageClass::Function}};
  Value type = ir::stored_type(module, lvalue.base);
  for (const Value index : indices_of(context, lvalue)) {
    const bool is_constant = !module[index].parent;
    const bool is_built_in =
        module.op(type) == Op::TypeStruct || (is_constant && is_array_of_blocks(module, type));
    parts.push_back({index, !is_built_in});
    type = ir::part_type(module, type, ir::constant_bits(module, index).value_or(0));
  }
  return parts;
}

// A debugger must find each variable, and a kept function must have the signature in its name.
bool wants_copies(const Context& context) {
  return context.describer != nullptr || context.options.keep_uncalled ||
         context.options.export_functions;
}

// Each read of volatile or coherent memory may give something else. And a copy takes any index,
// where push constants take only uniform ones (VUID-StandaloneSpirv-None-04745).
bool can_stand_for_copy(const LValue& original) {
  return original.is_in_memory() && original.storage != spirv::StorageClass::PushConstant &&
         !original.viewed_as && !original.is_volatile_per_access &&
         !original.qualifiers.has(glsl::Qualifier::Volatile) &&
         (original.storage == spirv::StorageClass::Workgroup ||
          !original.qualifiers.has_any(glsl::kCoherenceQualifiers));
}

}  // namespace

LValue lower_in_place(Context& context, ExprId original) {
  const FlagScope no_flags(context, ir::InstructionFlags{});
  const LValue lvalue = lower_lvalue(context, original);
  return context.shader[original].is_constant() ? in_memory(context, lvalue) : lvalue;
}

bool declare_in_place(Context& context, const glsl::Stmt& declaration) {
  if (wants_copies(context) || !context.copies.is_needless(declaration)) {
    return false;
  }
  const glsl::Variable& variable = context.shader[declaration.variable];
  const LValue original = lower_in_place(context, variable.initializer);
  if (!can_stand_for_copy(original)) {
    const Value value = load(context, original);
    store(context, variable_lvalue(context, declaration.variable), value);
    return true;
  }
  if (context.shader[variable.initializer].is_constant()) {
    set_name(context, original.base, variable.name);
  }
  bind_local(context, declaration.variable, original);
  return true;
}

bool may_pass_in_place(Context& context, ExprId call, size_t index) {
  return !wants_copies(context) &&
         context.instance_counts.get(context.shader[call].function()) < kMostInstances &&
         context.copies.is_needless(call, index);
}

bool can_pass_in_place(const Context& context, const LValue& argument,
                       const glsl::Variable& parameter) {
  if (!can_stand_for_copy(argument) || argument.is_non_uniform ||
      argument.storage == spirv::StorageClass::PhysicalStorageBuffer) {
    return false;
  }
  // What the function stores must keep the parameter's precision, and `zero_initialize` must not
  // clear an `out` argument that the later arguments still read.
  return !parameter.qualifiers.has(glsl::Qualifier::CopyOut) ||
         (argument.is_relaxed ==
              is_relaxed(context, parameter.type, parameter.qualifiers.precision) &&
          (parameter.qualifiers.has(glsl::Qualifier::CopyIn) || !context.options.zero_initialize));
}

SmallVector<Value> passed_in_place(const Context& context, const LValue& argument) {
  SmallVector<Value> values;
  for (const PlacePart part : parts_of_place(context, argument)) {
    if (part.is_passed) {
      values.push_back(part.value);
    }
  }
  return values;
}

void add_to_instance_key(const Context& context, const LValue& argument,
                         std::vector<uint32_t>& key) {
  key.push_back(argument.is_relaxed ? 1 : 0);
  for (const PlacePart part : parts_of_place(context, argument)) {
    key.push_back((part.is_passed ? context.module.type_of(part.value) : part.value).index);
  }
}

LValue receive_in_place(Context& context, const LValue& argument, const glsl::Variable& parameter,
                        Value& next) {
  ir::Module& module = context.module;
  LValue inside = argument;
  inside.base = {};
  inside.last_step = {};
  for (const PlacePart part : parts_of_place(context, argument)) {
    const Value value = part.is_passed ? std::exchange(next, module[next].next) : part.value;
    if (inside.base) {
      inside.last_step = context.steps.add({inside.last_step, value});
    } else {
      inside.base = value;
    }
    if (part.is_passed) {
      set_name(context, value, parameter.name);
    }
  }
  if (argument.storage == spirv::StorageClass::Function) {
    module[inside.base].flags = module[argument.base].flags;
  }
  return inside;
}

}  // namespace gliss::lower
