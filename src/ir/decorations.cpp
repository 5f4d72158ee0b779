#include "ir/decorations.h"

#include "ir/types.h"

namespace gliss::ir {
namespace {

using spirv::Decoration;

bool any_member_has(const Module& module, Value type, Decoration decoration) {
  if (module.op(type) != Op::TypeStruct) {
    return false;
  }
  for (uint32_t member = 0; member < module[type].operand_count(); ++member) {
    if (module.has_decoration({type, member}, decoration)) {
      return true;
    }
  }
  return false;
}

bool chain_passes_decoration(const Module& module, const Instruction& chain,
                             Decoration decoration) {
  Value type = stored_type(module, chain.operand(0));
  for (const Value index : chain.operands().subspan(chain.op == Op::PtrAccessChain ? 2 : 1)) {
    const uint64_t member = constant_bits(module, index).value_or(UINT64_MAX);
    const Value part = part_type(module, type, member);
    if (part && module.op(type) == Op::TypeStruct &&
        module.has_decoration({type, static_cast<uint32_t>(member)}, decoration)) {
      return true;
    }
    type = part;
  }
  return false;
}

}  // namespace

bool access_has_decoration(const Module& module, Value pointer, Decoration decoration) {
  if (any_member_has(module, without_arrays(module, stored_type(module, pointer)), decoration)) {
    return true;
  }
  while (!module.has_decoration(pointer, decoration)) {
    const Instruction& step = module[pointer];
    const bool is_chain = step.op == Op::AccessChain || step.op == Op::InBoundsAccessChain ||
                          step.op == Op::PtrAccessChain;
    if (!is_chain && step.op != Op::CopyObject && step.op != Op::ImageTexelPointer) {
      return false;
    }
    if (is_chain && chain_passes_decoration(module, step, decoration)) {
      return true;
    }
    pointer = step.operand(0);
  }
  return true;
}

}  // namespace gliss::ir
