#include "ir/decorations.h"

#include "ir/types.h"
#include "ir/views.h"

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

bool chain_passes_decoration(const Module& module, const AnyAccessChain& chain,
                             Decoration decoration) {
  Value type = stored_type(module, chain.base());
  for (const Value index : chain.indices()) {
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
    if (step.op == Op::CopyObject) {
      pointer = Unary(step).operand();
    } else if (step.op == Op::ImageTexelPointer) {
      pointer = TexelPointer(step).image();
    } else if (!AccessChain::matches(step.op) && step.op != Op::PtrAccessChain) {
      return false;
    } else if (chain_passes_decoration(module, AnyAccessChain(step), decoration)) {
      return true;
    } else {
      pointer = AnyAccessChain(step).base();
    }
  }
  return true;
}

}  // namespace gliss::ir
