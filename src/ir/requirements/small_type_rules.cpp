// SPV_KHR_16bit_storage and SPV_KHR_8bit_storage let a module load, store and widen small values
// without the arithmetic capabilities, which many devices lack. This tells the two cases apart.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/flags.h"
#include "ir/operands.h"
#include "ir/requirements/rules.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

using spirv::Capability;
using spirv::StorageClass;

// The encoded floats, such as bfloat16, have capabilities of their own.
enum class Small : uint8_t { Int8, Int16, Float16 };
using SmallSet = Flags<Small, uint8_t>;

constexpr SmallSet kEightBit{Small::Int8};
constexpr SmallSet kSixteenBit{Small::Int16, Small::Float16};

struct StorageRule {
  StorageClass storage;
  SmallSet covers;
  Capability capability;
};

constexpr StorageRule kStorageRules[] = {
    {StorageClass::StorageBuffer, kSixteenBit, Capability::StorageBuffer16BitAccess},
    {StorageClass::StorageBuffer, kEightBit, Capability::StorageBuffer8BitAccess},
    {StorageClass::PhysicalStorageBuffer, kSixteenBit, Capability::StorageBuffer16BitAccess},
    {StorageClass::PhysicalStorageBuffer, kEightBit, Capability::StorageBuffer8BitAccess},
    {StorageClass::Uniform, kSixteenBit, Capability::UniformAndStorageBuffer16BitAccess},
    {StorageClass::Uniform, kEightBit, Capability::UniformAndStorageBuffer8BitAccess},
    {StorageClass::PushConstant, kSixteenBit, Capability::StoragePushConstant16},
    {StorageClass::PushConstant, kEightBit, Capability::StoragePushConstant8},
    {StorageClass::Input, kSixteenBit, Capability::StorageInputOutput16},
    {StorageClass::Output, kSixteenBit, Capability::StorageInputOutput16},
    {StorageClass::Workgroup, kSixteenBit, Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR},
    {StorageClass::Workgroup, kEightBit, Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR},
};

SmallSet small_scalar(const Instruction& type) {
  if (!NumberType::matches(type.op) || NumberType(type).width() > 16) {
    return {};
  }
  if (type.op == Op::TypeInt) {
    return NumberType(type).width() == 16 ? Small::Int16 : Small::Int8;
  }
  return type.operand_count() == 1 ? Small::Float16 : SmallSet{};
}

class SmallTypeFinder {
 public:
  SmallTypeFinder(const Module& module, Needs& needs)
      : module_(module), needs_(needs), held_(module.bound()) {}

  void run(std::span<const Value> globals) {
    for (const Value global : globals) {
      if (ir::is_type(module_.op(global))) {
        summarize_type(global);
      }
    }
    for (const Value global : globals) {
      if (storage_class(module_, global) == StorageClass::PhysicalStorageBuffer) {
        add_storage(StorageClass::PhysicalStorageBuffer, pointee_type(module_, global));
      } else if (!ir::is_type(module_.op(global))) {
        add_instruction(global);
      }
    }
    for (const Value function : module_.functions()) {
      add_function(function);
    }
    add_arithmetic_capabilities();
  }

 private:
  SmallSet held(Value type) const { return held_[type.index]; }

  void summarize_type(Value type) {
    SmallSet& set = held_[type.index];
    set = small_scalar(module_[type]);
    declared_.add(set);
    if (!is_pointer(module_, type)) {
      for_each_id_operand(module_, type, [&](Value part) { set.add(held(part)); });
    }
  }

  void add_storage(StorageClass storage, Value type) {
    SmallSet rest = held(type);
    const Value block = without_arrays(module_, type);
    if (storage == StorageClass::Workgroup &&
        !module_.has_decoration(block, spirv::Decoration::Block)) {
      computed_.add(rest);
      return;
    }
    // Before SPIR-V 1.3 a storage buffer is a Uniform, which the 16-bit extension alone allows for.
    if (rest.has_any(kSixteenBit) && storage == StorageClass::Uniform &&
        module_.has_decoration(block, spirv::Decoration::BufferBlock)) {
      needs_.add(Capability::StorageBuffer16BitAccess);
      stored_.add(kSixteenBit);
      rest.remove(kSixteenBit);
    }
    for (const StorageRule& rule : kStorageRules) {
      if (rule.storage == storage && rest.has_any(rule.covers)) {
        needs_.add(rule.capability);
        stored_.add(rule.covers);
        rest.remove(rule.covers);
      }
    }
    computed_.add(rest);
  }

  void add_function(Value function) {
    computed_.add(held(Function(module_, function).function_type()));
    for (const Value block : module_.blocks(function)) {
      for (const Value value : module_.instructions(block)) {
        add_instruction(value);
      }
    }
  }

  bool is_scalar_or_vector(Value type) const {
    const Op op = module_.op(type);
    return op == Op::TypeInt || op == Op::TypeFloat || op == Op::TypeVector;
  }

  bool only_moves_or_widens(const Instruction& instruction) const {
    switch (instruction.op) {
      case Op::Load:
      case Op::CopyObject:
      case Op::FConvert:
      case Op::SConvert:
      case Op::UConvert:
        return is_scalar_or_vector(instruction.type) ||
               module_.op(instruction.type) == Op::TypeMatrix;
      case Op::Store: {
        const Value type = module_.type_of(Store(instruction).object());
        return is_scalar_or_vector(type) || module_.op(type) == Op::TypeMatrix;
      }
      default:
        return false;
    }
  }

  void add_instruction(Value value) {
    const Instruction& instruction = module_[value];
    if (is_variable(instruction.op)) {
      add_storage(Variable(instruction).storage(), stored_type(module_, value));
      return;
    }
    if (only_moves_or_widens(instruction)) {
      return;
    }
    computed_.add(held(instruction.type));
    for_each_id_operand(module_, value,
                        [&](Value operand) { computed_.add(held(module_.type_of(operand))); });
  }

  void add_arithmetic_capabilities() {
    // Merely declaring the type takes one capability or the other.
    const SmallSet needed = computed_ | (declared_ - stored_);
    if (needed.has(Small::Int8)) {
      needs_.add(Capability::Int8);
    }
    if (needed.has(Small::Int16)) {
      needs_.add(Capability::Int16);
    }
    if (needed.has(Small::Float16)) {
      needs_.add(Capability::Float16);
    }
  }

  const Module& module_;
  Needs& needs_;
  // By type, the small scalars within it.
  std::vector<SmallSet> held_;
  SmallSet declared_;
  SmallSet stored_;
  SmallSet computed_;
};

}  // namespace

void add_small_type_needs(const Module& module, std::span<const Value> globals, Needs& needs) {
  if (std::any_of(globals.begin(), globals.end(),
                  [&](Value global) { return !small_scalar(module[global]).empty(); })) {
    SmallTypeFinder(module, needs).run(globals);
  }
}

}  // namespace gliss::ir
