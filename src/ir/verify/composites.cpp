// Checks the instructions that put composites together and take them apart.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "ir/verify/checks.h"
#include "ir/verify/type_rule.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

bool is_any_vector(Op op) { return op == Op::TypeVector || op == Op::TypeVectorIdEXT; }

// A vector may be built from shorter vectors.
void check_vector_parts(const Checked& checked) {
  const Module& module = checked.module;
  const Value component = element_type(module, checked.type);
  std::optional<uint64_t> count = 0;
  for (const Value part : checked.instruction.operands()) {
    const Value type = checked.type_of(part);
    checked.expect(type == component ||
                       (is_any_vector(module.op(type)) && element_type(module, type) == component),
                   "has a part of the wrong type");
    const std::optional<uint32_t> size = type == component ? 1 : part_count(module, type);
    count = count && size ? std::optional(*count + *size) : std::nullopt;
  }
  const std::optional<uint32_t> wanted = part_count(module, checked.type);
  checked.expect(!wanted || count == wanted, "has the wrong number of components");
}

Value type_at(const Checked& checked, Value type, std::span<const Operand> path) {
  for (const Operand index : path) {
    const std::optional<uint32_t> count = part_count(checked.module, type);
    checked.expect(!count || index.index < *count, "has an index that is out of range");
    type = part_type(checked.module, type, index.index);
  }
  return type;
}

void check_shuffle(const Checked& checked) {
  const Module& module = checked.module;
  const VectorShuffle shuffle(checked.instruction);
  const size_t count = shuffle.components().size();
  checked.expect(part_count(module, checked.type).value_or(count) == count,
                 "needs an index for each component");
  uint64_t available = 0;
  for (const Value vector : shuffle.vectors()) {
    available += part_count(module, checked.type_of(vector)).value_or(UINT32_MAX);
  }
  for (const Operand index : shuffle.components()) {
    checked.expect(index.index < available || index.index == VectorShuffle::kUndefined,
                   "has an index that is out of range");
  }
}

void check_select(const Checked& checked) {
  const Module& module = checked.module;
  const Value condition = checked.type_of(Select(checked.instruction).condition());
  // One condition chooses a whole composite only from SPIR-V 1.4.
  const bool is_composite =
      element_type(module, checked.type) || module.op(checked.type) == Op::TypeStruct;
  checked.expect(module.op(condition) == Op::TypeBool
                     ? !is_composite || module.version >= SpirvVersion::V1_4
                     : have_same_count(module, condition, checked.type),
                 "needs a condition for each component");
}

// The recursion is bounded: the reader limits how deeply types nest.
bool match_parts(const Module& module, Value left, Value right, uint32_t& allowance) {
  // Types that share their parts can have exponentially many paths; the rest then goes unchecked.
  if (left == right || allowance == 0) {
    return true;
  }
  --allowance;
  if (module.op(left) == Op::TypeArray && module.op(right) == Op::TypeArray) {
    // The lengths must be one id, and not only equal.
    return ArrayType(module, left).length() == ArrayType(module, right).length() &&
           match_parts(module, element_type(module, left), element_type(module, right), allowance);
  }
  return module.op(left) == Op::TypeStruct && module.op(right) == Op::TypeStruct &&
         std::ranges::equal(
             StructType(module, left).members(), StructType(module, right).members(),
             [&](Value one, Value other) { return match_parts(module, one, other, allowance); });
}

}  // namespace

bool match_logically(const Module& module, Value left, Value right) {
  uint32_t allowance = 1 << 12;
  return match_parts(module, left, right, allowance);
}

void check_parts(const Checked& checked) {
  const Module& module = checked.module;
  const Op op = checked.instruction.op;
  const Op composite = module.op(checked.type);
  const std::span<const Value> parts = checked.instruction.operands();
  if (composite == Op::TypeTensorARM || composite == kIntrinsicType) {
    return;
  }
  checked.expect(composite == Op::TypeStruct ||
                     (element_type(module, checked.type) && composite != Op::TypeRuntimeArray),
                 "must give a composite");
  if (op == Op::CompositeConstructReplicateEXT || op == Op::ConstantCompositeReplicateEXT ||
      op == Op::SpecConstantCompositeReplicateEXT) {
    const Value part = checked.type_of(parts.front());
    const auto is_part = [part](Value member) { return member == part; };
    checked.expect(composite == Op::TypeStruct
                       ? std::ranges::all_of(StructType(module, checked.type).members(), is_part)
                       : is_part(element_type(module, checked.type)),
                   "has a part of the wrong type");
    return;
  }
  if ((composite == Op::TypeVectorIdEXT && op != Op::ConstantComposite) ||
      (composite == Op::TypeVector && op == Op::CompositeConstruct)) {
    check_vector_parts(checked);
    return;
  }
  // One value fills a cooperative matrix.
  const std::optional<uint32_t> count =
      CooperativeMatrixType::matches(composite) ? 1 : part_count(module, checked.type);
  checked.expect(!count || parts.size() == *count, "has the wrong number of parts");
  for (size_t index = 0; index < parts.size(); ++index) {
    checked.expect(checked.type_of(parts[index]) == part_type(module, checked.type, index),
                   "has a part of the wrong type");
  }
}

void check_composite(const Checked& checked) {
  const Instruction& instruction = checked.instruction;
  switch (instruction.op) {
    case Op::CompositeConstruct:
    case Op::CompositeConstructReplicateEXT:
      check_parts(checked);
      break;
    case Op::CompositeExtract: {
      const CompositeExtract extract(instruction);
      checked.expect(!extract.path().empty() &&
                         type_at(checked, checked.type_of(extract.composite()), extract.path()) ==
                             checked.type,
                     "has a result type that is not that of the part");
      break;
    }
    case Op::CompositeInsert: {
      const CompositeInsert insert(instruction);
      checked.expect(
          !insert.path().empty() && checked.type_of(insert.composite()) == checked.type &&
              type_at(checked, checked.type, insert.path()) == checked.type_of(insert.object()),
          "has an operand of the wrong type");
      break;
    }
    case Op::VectorShuffle:
      check_shuffle(checked);
      break;
    case Op::CopyLogical: {
      checked.expect(match_logically(checked.module, checked.type,
                                     checked.type_of(Unary(instruction).operand())),
                     "needs an operand whose type differs from its own only in layout");
      break;
    }
    case Op::Select:
      check_select(checked);
      break;
    default:
      break;
  }
}

}  // namespace gliss::ir
