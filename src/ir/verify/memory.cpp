// Checks variables, and the instructions that use pointers.
#include <optional>
#include <span>

#include "ir/verify/checks.h"
#include "ir/verify/type_rule.h"
#include "ir/views.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

using spirv::StorageClass;

bool points_at(const Checked& checked, Value pointer, Value type) {
  return checked.kind_of(pointer) == Op::TypeUntypedPointerKHR ||
         checked.kind_of(pointer) == kIntrinsicType ||
         pointee_type(checked.module, checked.type_of(pointer)) == type;
}

void check_variable(const Checked& checked) {
  const Module& module = checked.module;
  const Variable variable(checked.instruction);
  const Op pointer = variable.op() == Op::Variable ? Op::TypePointer : Op::TypeUntypedPointerKHR;
  checked.expect(module.op(checked.type) == pointer &&
                     storage_class(module, checked.type) == variable.storage(),
                 "needs a pointer type of its storage class");
  checked.expect((variable.storage() == StorageClass::Function) ==
                     static_cast<bool>(checked.instruction.parent),
                 "must be in a function if and only if its storage class is 'Function'");
  const Value stored = stored_type(module, checked.value);
  checked.expect(module.op(stored) != Op::TypeVoid && module.op(stored) != Op::TypeFunction,
                 "has a type that holds no data");
  if (const Value initializer = variable.initializer()) {
    checked.expect(checked.type_of(initializer) == stored && !module[initializer].parent,
                   "needs an initialiser that is a constant of its own type");
  }
}

// The type that the indices select, starting from `type`.
Value follow_indices(const Checked& checked, Value type, std::span<const Value> indices) {
  const Module& module = checked.module;
  for (const Value index : indices) {
    type = part_type(module, type, constant_bits(module, index).value_or(UINT64_MAX));
    checked.expect(type && checked.kind_of(index) == Op::TypeInt,
                   "has an index that selects nothing");
  }
  return type;
}

void check_access_chain(const Checked& checked) {
  const Module& module = checked.module;
  const AnyAccessChain chain(checked.instruction);
  const Value base = checked.type_of(chain.base());
  checked.expect(is_pointer(module, base) &&
                     storage_class(module, base) == storage_class(module, checked.type),
                 "needs a base that is a pointer of the result's storage class");
  checked.expect(!chain.element() || checked.kind_of(chain.element()) == Op::TypeInt,
                 "needs an integer element");
  if (chain.base_type()) {
    checked.expect(spirv::is_type(module.op(chain.base_type())) &&
                       module.op(chain.base_type()) != Op::TypeVoid,
                   "needs a base type");
    follow_indices(checked, chain.base_type(), chain.indices());
    return;
  }
  const Value part = follow_indices(checked, pointee_type(module, base), chain.indices());
  checked.expect(part && pointee_type(module, checked.type) == part,
                 "has a result type that is not that of the part");
}

void check_array_length(const Checked& checked) {
  const Module& module = checked.module;
  const ArrayLength length(checked.instruction);
  const Value block =
      length.op() == Op::ArrayLength ? stored_type(module, length.pointer()) : length.block_type();
  checked.expect(module.op(block) == Op::TypeStruct &&
                     part_count(module, block) == length.member() + 1 &&
                     module.op(part_type(module, block, length.member())) == Op::TypeRuntimeArray,
                 "needs the last member of a struct, which must be a runtime array");
}

}  // namespace

void check_memory(const Checked& checked) {
  const Instruction& instruction = checked.instruction;
  if (Variable::matches(instruction.op)) {
    check_variable(checked);
  } else if (instruction.op == Op::Load) {
    checked.expect(points_at(checked, Load(instruction).pointer(), checked.type),
                   "needs a pointer to its result type");
  } else if (instruction.op == Op::Store) {
    const Store store(instruction);
    checked.expect(points_at(checked, store.pointer(), checked.type_of(store.object())),
                   "needs a pointer to its value's type");
    const std::optional<StorageClass> storage =
        storage_class(checked.module, checked.type_of(store.pointer()));
    checked.expect(storage != StorageClass::Input && storage != StorageClass::UniformConstant &&
                       storage != StorageClass::PushConstant &&
                       storage != StorageClass::ShaderRecordBufferKHR,
                   "has a pointer to memory that is read-only");
  } else if (AnyAccessChain::matches(instruction.op)) {
    check_access_chain(checked);
  } else if (ArrayLength::matches(instruction.op)) {
    check_array_length(checked);
  }
}

}  // namespace gliss::ir
