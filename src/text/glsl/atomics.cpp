// Atomic operations and barriers.
#include <algorithm>
#include <iterator>
#include <vector>

#include "base/static_table.h"
#include "ir/types.h"
#include "text/glsl/constants.h"
#include "text/glsl/expressions.h"

namespace gliss::text::gl {
namespace {

using spirv::MemorySemantics;
using spirv::Scope;

// What the function is given to combine with the memory.
enum class Data : uint8_t { Last, Negated, Zero, One, MinusOne, ComparatorAndValue };
// What the memory must hold for the function to do what the instruction does.
enum class Holds : uint8_t { Anything, Signed, Unsigned };

struct AtomicRow {
  Op op;
  // After "atomic" or "imageAtomic".
  InlineText<11> name;
  Data data = Data::Last;
  Holds holds = Holds::Anything;
};

constexpr AtomicRow kAtomics[] = {
    {Op::AtomicLoad, "Add", Data::Zero},
    {Op::AtomicStore, "Exchange"},
    {Op::AtomicExchange, "Exchange"},
    {Op::AtomicCompareExchange, "CompSwap", Data::ComparatorAndValue},
    {Op::AtomicIIncrement, "Add", Data::One},
    {Op::AtomicIDecrement, "Add", Data::MinusOne},
    {Op::AtomicIAdd, "Add"},
    {Op::AtomicISub, "Add", Data::Negated},
    {Op::AtomicSMin, "Min", Data::Last, Holds::Signed},
    {Op::AtomicUMin, "Min", Data::Last, Holds::Unsigned},
    {Op::AtomicSMax, "Max", Data::Last, Holds::Signed},
    {Op::AtomicUMax, "Max", Data::Last, Holds::Unsigned},
    {Op::AtomicAnd, "And"},
    {Op::AtomicOr, "Or"},
    {Op::AtomicXor, "Xor"},
    {Op::AtomicFAddEXT, "Add"},
};

Expression counter_expression(Context& context, Value instruction, Value pointer) {
  const Expression counter = pointer_expression(context, pointer);
  switch (context.module.op(instruction)) {
    case Op::AtomicLoad:
      return call("atomicCounter", {counter});
    case Op::AtomicIIncrement:
      return call("atomicCounterIncrement", {counter});
    case Op::AtomicIDecrement:
      // That function gives the value after the change.
      return binary(call("atomicCounterDecrement", {counter}), "+", {"1u"});
    default:
      context.refuse("this operation on an atomic counter");
  }
}

void add_data(Context& context, const ir::Instruction& atomic, Data data, Value type,
              std::vector<Expression>& arguments) {
  const std::span<const Value> operands = atomic.operands();
  const auto add_constant = [&](uint32_t bits) {
    arguments.push_back(constant(context, ir::splat_constant(context.builder, type, bits)));
  };
  switch (data) {
    case Data::Last:
      arguments.push_back(operand(context, operands.back()));
      break;
    case Data::Negated:
      arguments.push_back(unary("-", operand(context, operands.back())));
      break;
    case Data::Zero:
      add_constant(0);
      break;
    case Data::One:
      add_constant(1);
      break;
    case Data::MinusOne:
      add_constant(UINT32_MAX);
      break;
    case Data::ComparatorAndValue:
      arguments.push_back(operand(context, operands.back()));
      arguments.push_back(operand(context, operands[operands.size() - 2]));
      break;
  }
}

uint32_t word_of(Context& context, Value constant) {
  const std::optional<uint64_t> bits = ir::constant_bits(context.module, constant);
  if (!bits) {
    context.refuse("a barrier whose scope or semantics is not a constant");
  }
  return static_cast<uint32_t>(*bits);
}

// Null if the semantics name no memory that GLSL orders.
const char* fence_of(const Context& context, Scope scope, uint32_t semantics) {
  const bool is_compute = context.translation.stage == Stage::Compute;
  const bool shared = is_compute && spirv::has_any(semantics, MemorySemantics::WorkgroupMemory);
  const bool images = spirv::has_any(semantics, MemorySemantics::ImageMemory);
  const bool buffers = spirv::has_any(
      semantics, MemorySemantics::UniformMemory | MemorySemantics::AtomicCounterMemory);
  if (!images && !buffers) {
    return shared ? "memoryBarrierShared" : nullptr;
  }
  if (is_compute && (scope == Scope::Workgroup || scope == Scope::Subgroup)) {
    return "groupMemoryBarrier";
  }
  // The narrower functions came with compute shaders.
  if (shared || (images && buffers) || !context.has(Feature::Compute) ||
      spirv::has_any(semantics, MemorySemantics::AtomicCounterMemory)) {
    return "memoryBarrier";
  }
  return images ? "memoryBarrierImage" : "memoryBarrierBuffer";
}

}  // namespace

Expression atomic_expression(Context& context, Value instruction) {
  const ir::Module& module = context.module;
  const Value pointer = ir::Atomic(module, instruction).pointer();
  const auto* row = std::ranges::find(kAtomics, module.op(instruction), &AtomicRow::op);
  if (row == std::end(kAtomics)) {
    refuse_instruction(context, instruction);
  }
  const spirv::StorageClass storage = *ir::storage_class(module, module.type_of(pointer));
  if (storage == spirv::StorageClass::AtomicCounter) {
    return counter_expression(context, instruction, pointer);
  }
  const Value type = ir::stored_type(module, pointer);
  const ScalarType scalar = ir::scalar_type_of(module, type).value_or(ScalarType::Bool);
  if (bit_width(scalar) != 32 || ir::component_count(module, type) != 1) {
    context.refuse("atomic operations on anything but 32 bits");
  }
  if ((row->holds == Holds::Signed && scalar != ScalarType::Int) ||
      (row->holds == Holds::Unsigned && scalar != ScalarType::Uint)) {
    context.refuse("an atomic minimum or maximum whose sign is not that of its memory");
  }
  const bool is_texel = module.op(pointer) == Op::ImageTexelPointer;
  if (!is_texel && storage != spirv::StorageClass::Workgroup &&
      storage != spirv::StorageClass::StorageBuffer && storage != spirv::StorageClass::Uniform) {
    context.refuse("an atomic operation on this memory");
  }
  context.require(is_texel ? Feature::ImageAtomics : Feature::Always);
  // Only ESSL can exchange the float of an image without an extension.
  if (is_float(scalar) && !(is_texel && context.is_es() && row->name.view() == "Exchange")) {
    context.require(Feature::FloatAtomics);
  }
  std::vector<Expression> arguments = is_texel ? texel_arguments(context, pointer)
                                               : std::vector{pointer_expression(context, pointer)};
  add_data(context, module[instruction], row->data, type, arguments);
  return call(format("{}{}", is_texel ? "imageAtomic" : "atomic", row->name.view()), arguments);
}

void write_barrier(Context& context, Value instruction) {
  const bool waits = context.module.op(instruction) == Op::ControlBarrier;
  const std::span<const Value> operands = context.module[instruction].operands();
  const std::span<const Value> memory = operands.last(2);
  const char* fence = fence_of(context, static_cast<Scope>(word_of(context, memory[0])),
                               word_of(context, memory[1]));
  // barrier() orders shared memory by itself.
  if (fence != nullptr && !(waits && std::string_view(fence) == "memoryBarrierShared")) {
    context.require(Feature::MemoryBarriers);
    context.functions.line(fence, "();");
  }
  if (waits) {
    const Stage stage = context.translation.stage;
    if (static_cast<Scope>(word_of(context, operands[0])) != Scope::Workgroup ||
        (stage != Stage::Compute && stage != Stage::TessControl)) {
      context.refuse("subgroup operations, such as this barrier");
    }
    context.functions.line("barrier();");
  }
}

}  // namespace gliss::text::gl
