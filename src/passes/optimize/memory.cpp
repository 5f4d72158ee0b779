#include "passes/optimize/memory.h"

#include <algorithm>

#include "ir/decorations.h"
#include "ir/types.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::MemoryAccess;
using spirv::StorageClass;

// Demotion and reported intersections change these, and older producers do not mark them Volatile.
bool is_changing_input(const ir::Module& module, Value variable) {
  const std::optional<spirv::BuiltIn> built_in = ir::built_in(module, variable);
  return built_in == spirv::BuiltIn::HelperInvocation || built_in == spirv::BuiltIn::RayTmaxKHR;
}

// A variable pointer may point into any variable of its storage class.
bool may_have_decoration(const ir::Module& module, Value pointer, Decoration decoration) {
  const std::optional<StorageClass> storage = ir::storage_class(module, module.type_of(pointer));
  return ir::access_has_decoration(module, pointer, decoration) ||
         ((storage == StorageClass::StorageBuffer || storage == StorageClass::Workgroup) &&
          !ir::is_variable(module.op(ir::access_root(module, pointer))));
}

}  // namespace

void flatten_chain(ir::Module& module, Value chain) {
  ir::Instruction& instruction = module[chain];
  const ir::Instruction& base = module[ir::AccessChain(instruction).base()];
  if (!is_access_chain(base.op)) {
    return;
  }
  SmallVector<Value, 8> operands(base.operands());
  operands.append(ir::AccessChain(instruction).indices());
  instruction.flags.add(base.flags & ir::Flag::NonUniform);
  module.rewrite(chain, base.op == instruction.op ? base.op : Op::AccessChain, instruction.type,
                 operands);
}

std::optional<uint32_t> constant_index(const ir::Module& module, Value type, Value index) {
  const std::optional<uint64_t> bits = ir::constant_bits(module, index);
  if (!bits || *bits >= ir::part_count(module, type).value_or(0)) {
    return std::nullopt;
  }
  return static_cast<uint32_t>(*bits);
}

std::optional<Path> constant_path(const ir::Module& module, Value pointer, size_t count) {
  const std::span<const Value> indices = chain_indices(module, pointer);
  Path path;
  Value type =
      indices.empty() ? Value{} : ir::stored_type(module, ir::AccessChain(module, pointer).base());
  for (const Value index : indices.first(std::min(count, indices.size()))) {
    const std::optional<uint32_t> part = constant_index(module, type, index);
    if (!part) {
      return std::nullopt;
    }
    path.push_back(ir::literal(*part));
    type = ir::part_type(module, type, *part);
  }
  return path;
}

Value type_at(const ir::Module& module, Value type, std::span<const ir::Operand> path) {
  for (const ir::Operand index : path) {
    type = ir::part_type(module, type, index.index);
  }
  return type;
}

bool is_volatile_access(const Context& context, Value access) {
  const ir::LoadOrStore instruction(context.module, access);
  return spirv::has_any(instruction.memory_access(), MemoryAccess::Volatile) ||
         (context.facts.has_volatile &&
          may_have_decoration(context.module, instruction.pointer(), Decoration::Volatile));
}

bool is_ordered_access(const Context& context, Value access) {
  constexpr auto kHints = static_cast<uint32_t>(MemoryAccess::Aligned | MemoryAccess::Nontemporal);
  const ir::LoadOrStore instruction(context.module, access);
  return (instruction.memory_access() & ~kHints) != 0 || is_volatile_access(context, access) ||
         (context.facts.has_coherent &&
          may_have_decoration(context.module, instruction.pointer(), Decoration::Coherent));
}

bool is_read_only(const ir::Module& module, Value root) {
  switch (ir::storage_class(module, module.type_of(root)).value_or(StorageClass::Generic)) {
    case StorageClass::UniformConstant:
    case StorageClass::PushConstant:
    case StorageClass::ShaderRecordBufferKHR:
      return true;
    case StorageClass::Input:
      return !is_changing_input(module, root);
    case StorageClass::Uniform:
      // A NonWritable storage buffer does not count, since another binding may alias it.
      return module.op(root) == Op::Variable &&
             module.has_decoration(ir::without_arrays(module, ir::stored_type(module, root)),
                                   Decoration::Block);
    default:
      return false;
  }
}

bool can_be_phi(const ir::Module& module, Value type) {
  // A type with more parts than this is not worth a phi, and may have exponentially many.
  constexpr uint32_t kMaxVisits = 256;
  SmallVector<Value, 8> pending{type};
  for (uint32_t visits = 0; !pending.empty(); ++visits) {
    const Value part = pending.back();
    pending.pop_back();
    switch (visits < kMaxVisits ? module.op(part) : Op::Nop) {
      case Op::TypeBool:
      case Op::TypeInt:
      case Op::TypeFloat:
      case Op::TypeVector:
      case Op::TypeMatrix:
      case Op::TypeVectorIdEXT:
      case Op::TypeCooperativeMatrixKHR:
      case Op::TypeCooperativeMatrixNV:
      case Op::TypeTensorLayoutNV:
      case Op::TypeTensorViewNV:
        break;
      case Op::TypeArray:
        pending.push_back(ir::ArrayType(module, part).element());
        break;
      case Op::TypeStruct:
        pending.append(ir::StructType(module, part).members());
        break;
      default:
        if (ir::storage_class(module, part) != StorageClass::PhysicalStorageBuffer) {
          return false;
        }
    }
  }
  return true;
}

}  // namespace gliss::passes
