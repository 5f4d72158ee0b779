// Looks through the instructions that put composites together and take them apart.
#include <algorithm>
#include <optional>

#include "base/small_vector.h"
#include "ir/decorations.h"
#include "ir/types.h"
#include "passes/optimize/components.h"
#include "passes/optimize/fold_constants.h"
#include "passes/optimize/memory.h"
#include "passes/optimize/rewrite.h"

namespace gliss::passes {
namespace {

// Bounds the work for one instruction, however long a chain of insertions is.
constexpr uint32_t kMaxPartsFollowed = 32;

// A part of a value.
struct Selection {
  Value composite;
  Path path;

  void descend(Value part, size_t index_count) {
    composite = part;
    path = Path(std::span<const ir::Operand>(path).subspan(index_count));
  }
};

bool step_past_insertion(const ir::CompositeInsert& insertion, Selection& selection) {
  const std::span<const ir::Operand> written = insertion.path();
  const auto [written_end, read_end] =
      std::mismatch(written.begin(), written.end(), selection.path.begin(), selection.path.end());
  if (written_end == written.end()) {
    selection.descend(insertion.object(), written.size());
    return true;
  }
  if (read_end == selection.path.end()) {
    return false;
  }
  selection.composite = insertion.composite();
  return true;
}

// Names the same part in terms of an earlier value, if it can.
bool step_back(Context& context, Selection& selection) {
  const ir::Module& module = context.module;
  const ir::Instruction& source = module[selection.composite];
  const uint32_t index = selection.path[0].index;
  if (source.op == Op::CompositeExtract) {
    const ir::CompositeExtract extraction(source);
    Path path(extraction.path());
    path.append(selection.path);
    selection = {extraction.composite(), path};
    return true;
  }
  if (source.op == Op::CompositeInsert) {
    return step_past_insertion(ir::CompositeInsert(source), selection);
  }
  // SPIRV-Cross declares no name for a specialised size of the workgroup, only for the whole
  // vector.
  if (source.op == Op::SpecConstantComposite && ir::built_in(module, selection.composite)) {
    return false;
  }
  if (const Value part = ir::constant_part(context.builder, selection.composite, index)) {
    selection.descend(part, 1);
    return true;
  }
  if (module.op(source.type) == Op::TypeVector) {
    const Component component = trace_component(context, {selection.composite, index});
    if (component.source == selection.composite) {
      return false;
    }
    selection = {component.source,
                 component.is_scalar() ? Path{} : Path{ir::literal(component.index)}};
    return true;
  }
  if (source.op == Op::CompositeConstruct &&
      ir::part_count(module, source.type) == source.operand_count()) {
    selection.descend(source.operand(index), 1);
    return true;
  }
  return false;
}

Value rewrite_extraction(Context& context, Value value) {
  const ir::CompositeExtract extraction(context.module, value);
  Selection selection{extraction.composite(), Path(extraction.path())};
  uint32_t steps = 0;
  while (steps < kMaxPartsFollowed && !selection.path.empty() && step_back(context, selection)) {
    ++steps;
  }
  if (selection.path.empty()) {
    return selection.composite;
  }
  if (steps == 0) {
    return {};
  }
  SmallVector<ir::Operand, 8> operands{selection.composite};
  operands.append(selection.path);
  return rewrite_as(context, value, Op::CompositeExtract, operands);
}

// T(a[0], a[1], ...)  ->  a, where `a` may itself be a part of something.
Value rewrite_reassembly(Context& context, Value value) {
  const ir::Module& module = context.module;
  const std::span<const Value> parts = module[value].operands();
  if (module.op(parts[0]) != Op::CompositeExtract) {
    return {};
  }
  const std::span<const ir::Operand> first = module[parts[0]].operands();
  const std::span<const ir::Operand> whole = first.first(first.size() - 1);
  for (uint32_t index = 0; index < parts.size(); ++index) {
    const std::span<const ir::Operand> operands = module[parts[index]].operands();
    if (module.op(parts[index]) != Op::CompositeExtract || operands.back().index != index ||
        !std::ranges::equal(operands.first(operands.size() - 1), whole)) {
      return {};
    }
  }
  if (type_at(module, module.type_of(whole[0]), whole.subspan(1)) != module.type_of(value)) {
    return {};
  }
  return rewrite_as(context, value, Op::CompositeExtract, whole);
}

Value rewrite_construction(Context& context, Value value) {
  const ir::Module& module = context.module;
  const ir::Instruction& construction = module[value];
  const std::span<const Value> parts = construction.operands();
  if (parts.empty() || ir::part_count(module, construction.type) != parts.size()) {
    return {};
  }
  if (std::ranges::all_of(parts,
                          [&](Value part) { return ir::is_plain_constant(module.op(part)); })) {
    return context.builder.composite_constant(construction.type, parts);
  }
  return rewrite_reassembly(context, value);
}

// Turns insertions into a construction once every part is at hand.
Value rewrite_insertion(Context& context, Value value) {
  const ir::Module& module = context.module;
  const uint32_t count = ir::part_count(module, module.type_of(value)).value_or(UINT32_MAX);
  if (count > kMaxPartsFollowed) {
    return {};
  }
  SmallVector<Value, 8> parts;
  for (uint32_t index = 0; index < count; ++index) {
    Selection selection{value, {ir::literal(index)}};
    for (uint32_t steps = 0; !selection.path.empty(); ++steps) {
      if (steps == kMaxPartsFollowed || !step_back(context, selection)) {
        return {};
      }
    }
    if (module.op(selection.composite) == Op::Undef) {
      return {};
    }
    parts.push_back(selection.composite);
  }
  return rewrite_as(context, value, Op::CompositeConstruct, parts);
}

Value rewrite_dynamic_access(Context& context, Value value) {
  const ir::Module& module = context.module;
  const ir::DynamicComponent access(module, value);
  const Value vector = access.vector();
  const std::optional<uint32_t> index =
      constant_index(module, module.type_of(vector), access.index());
  if (!index) {
    return {};
  }
  if (access.op() == Op::VectorExtractDynamic) {
    return rewrite_as(context, value, Op::CompositeExtract, {vector, ir::literal(*index)});
  }
  return rewrite_as(context, value, Op::CompositeInsert,
                    {access.inserted(), vector, ir::literal(*index)});
}

}  // namespace

Value rewrite_composite(Context& context, Value value) {
  const ir::Instruction& instruction = context.module[value];
  const bool is_vector = context.module.op(instruction.type) == Op::TypeVector;
  switch (instruction.op) {
    case Op::CompositeExtract:
      return rewrite_extraction(context, value);
    case Op::CompositeConstruct:
      return is_vector ? rewrite_vector(context, value) : rewrite_construction(context, value);
    case Op::CompositeInsert:
      return is_vector ? rewrite_vector(context, value) : rewrite_insertion(context, value);
    case Op::VectorShuffle:
      return is_vector ? rewrite_vector(context, value) : Value{};
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic:
      return rewrite_dynamic_access(context, value);
    case Op::CopyObject:
      // Only a copy of an OpSampledImage may leave its block, or be passed to a function.
      return context.module.op(ir::Unary(instruction).operand()) == Op::SampledImage
                 ? Value{}
                 : ir::Unary(instruction).operand();
    default:
      return {};
  }
}

}  // namespace gliss::passes
