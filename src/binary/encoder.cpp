#include "binary/encoder.h"

#include <algorithm>
#include <cassert>
#include <cstddef>

#include "ir/builder.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::binary {
namespace {

using ir::Annotation;
using ir::Value;
using spirv::Decoration;
using spirv::Op;

// Indexed by ir::Flag.
constexpr Decoration kFlagDecorations[] = {Decoration::NoContraction, Decoration::RelaxedPrecision,
                                           Decoration::NonUniform};

// Indexed by Annotation::Form.
constexpr Op kDecorateOps[] = {Op::Decorate, Op::DecorateId, Op::DecorateString};
constexpr Op kMemberDecorateOps[] = {Op::MemberDecorate, Op::MemberDecorateIdEXT,
                                     Op::MemberDecorateString};

constexpr auto kReferenceStorage =
    static_cast<uint32_t>(spirv::StorageClass::PhysicalStorageBuffer);

bool is_buffer_reference(const ir::Module& module, Value type) {
  return module.op(ir::pointee_type(module, type)) == Op::TypeStruct &&
         ir::storage_class(module, type) == spirv::StorageClass::PhysicalStorageBuffer;
}

template <typename Visit>
void for_each_subject(const ir::Module& module, Value value, Visit visit) {
  visit(ir::Subject(value));
  if (module.op(value) == Op::TypeStruct) {
    for (uint32_t member = 0; member < ir::StructType(module, value).member_count(); ++member) {
      visit(ir::Subject(value, member));
    }
  }
}

template <typename Visit>
void for_each_decoration_id(const ir::Module& module, Value value, Visit visit) {
  for_each_subject(module, value, [&](ir::Subject subject) {
    module.for_each_annotation(subject, [&](const Annotation& annotation) {
      if (annotation.form == Annotation::Form::Ids) {
        std::for_each(annotation.operands.begin(), annotation.operands.end(), visit);
      }
    });
  });
}

}  // namespace

// id() recurses once, since definitions wait on an explicit stack.

Encoder::Encoder(ir::Module& module, bool keeps_names)
    : module_(module), keeps_names_(keeps_names), slots_(module.bound()) {
  pending_.reserve(32);
  defined_.reserve(64);
}

uint32_t Encoder::number(Value value) {
  uint32_t& known = slots_[value.index].number;
  if (known == 0) {
    known = fresh_id();
  }
  return known;
}

// Tables make these most of some modules.
bool Encoder::is_plain_number(Value value) const {
  return module_.op(value) == Op::Constant && !module_.may_be_annotated(value) &&
         slots_[module_.type_of(value).index].state == State::Defined;
}

uint32_t Encoder::introduce(Value value) {
  const ir::Instruction& instruction = module_[value];
  assert(!instruction.is_erased());
  if (is_plain_number(value)) {
    define_plain(value);
  } else if (!instruction.parent && instruction.op != Op::Function &&
             slots_[value.index].state == State::Unseen) {
    define_with_dependencies(value);
    while (!forward_pointers_.empty()) {
      const Value pointer = forward_pointers_.back();
      forward_pointers_.pop_back();
      define_with_dependencies(pointer);
    }
  }
  return number(value);
}

// Of something for the section of globals, whose operands have all been defined.
void Encoder::define_plain(Value value) {
  number(value);
  slots_[value.index].state = State::Defined;
  defined_.push_back(value);
  encode(value, globals);
}

void Encoder::define_with_dependencies(Value root) {
  pending_.push_back({root});
  while (!pending_.empty()) {
    const Pending top = pending_.back();
    if (!top.is_expanded && slots_[top.value.index].state == State::Unseen) {
      if (is_plain_number(top.value)) {
        pending_.pop_back();
        define_plain(top.value);
        continue;
      }
      pending_.back().is_expanded = true;
      slots_[top.value.index].state = State::Open;
      push_dependencies(top.value);
      continue;
    }
    pending_.pop_back();
    if (top.is_expanded) {
      define(top.value);
    }
  }
}

void Encoder::push_dependencies(Value value) {
  if (ir::is_debug_info(module_, value)) {
    replace_erased_operands(value);
  }
  const size_t first = pending_.size();
  const bool is_aggregate = module_.op(value) == Op::TypeStruct || ir::is_array(module_, value) ||
                            module_.op(value) == Op::TypePointer;
  const auto push = [&](Value operand) {
    if (!operand || slots_[operand.index].state == State::Defined ||
        module_.op(operand) == Op::Function || (is_aggregate && declares_forward(operand))) {
      return;
    }
    pending_.push_back({operand});
  };
  push(module_.type_of(value));
  ir::for_each_id_operand(module_, value, push);
  if (module_.may_be_annotated(value)) {
    for_each_decoration_id(module_, value, push);
  }
  std::reverse(pending_.begin() + static_cast<std::ptrdiff_t>(first), pending_.end());
}

void Encoder::replace_erased_operands(Value debug_instruction) {
  for (Value& operand :
       module_[debug_instruction].operands().subspan(ir::ExtInst::kFirstArgument)) {
    if (!module_[operand].is_erased()) {
      continue;
    }
    if (!debug_info_none_) {
      debug_info_none_ = ir::Builder(module_).debug_info(spirv::DebugInfo::DebugInfoNone, {});
      notice_new_values();
    }
    operand = debug_info_none_;
  }
}

// A pointer to a block is the only way for a type to reach itself, so such a pointer within another
// type is declared forward, and defined once no type is left open.
bool Encoder::declares_forward(Value pointer) {
  if (!is_buffer_reference(module_, pointer) ||
      slots_[ir::pointee_type(module_, pointer).index].state == State::Defined) {
    return false;
  }
  if (!slots_[pointer.index].is_forward_declared) {
    slots_[pointer.index].is_forward_declared = true;
    globals.add(Op::TypeForwardPointer, {number(pointer), kReferenceStorage});
    forward_pointers_.push_back(pointer);
  }
  return true;
}

// SPV_KHR_non_semantic_info has an instruction name a function by standing after it.
bool Encoder::must_follow_functions(Value value) const {
  const ir::Instruction& instruction = module_[value];
  return instruction.op == Op::ExtInst && !ir::is_debug_info(module_, value) &&
         ir::string_operand(module_[ir::ExtInst(instruction).import()].operands())
             .starts_with("NonSemantic.") &&
         std::ranges::any_of(ir::ext_inst_arguments(instruction), [&](Value operand) {
           return module_.op(operand) == Op::Function || slots_[operand.index].follows_functions;
         });
}

void Encoder::define(Value value) {
  Op op = module_.op(value);
  const bool follows_functions = must_follow_functions(value);
  slots_[value.index].follows_functions = follows_functions;
  if (ir::is_ext_inst(op) && !follows_functions) {
    const std::span<const Value> arguments = ir::ext_inst_arguments(module_[value]);
    const bool looks_forward = std::any_of(arguments.begin(), arguments.end(), [&](Value operand) {
      return slots_[operand.index].state != State::Defined;
    });
    op = looks_forward ? Op::ExtInstWithForwardRefsKHR : Op::ExtInst;
    has_forward_debug_references_ |= looks_forward;
  }
  // Unless a reference is declared forward, spirv-val takes a cast of it for a cast of the 8- and
  // 16-bit values in its block.
  if (is_buffer_reference(module_, value) && !slots_[value.index].is_forward_declared &&
      module_.has_decoration(ir::pointee_type(module_, value), Decoration::Block)) {
    globals.add(Op::TypeForwardPointer, {number(value), kReferenceStorage});
  }
  number(value);
  slots_[value.index].state = State::Defined;
  defined_.push_back(value);
  if (op == Op::ExtInstImport) {
    encode_as(op, value, imports);
  } else if (follows_functions) {
    encode_as(op, value, trailer);
  } else {
    encode_as(op, value, op == Op::String ? strings : globals);
  }
}

// Most instructions are a result and a list of ids, then perhaps literals.
void Encoder::encode(Value value, Section& section) {
  const ir::Instruction& instruction = module_[value];
  const uint32_t count = instruction.operand_count();
  const bool is_plain_load = instruction.op == Op::Load && count == 1;
  const uint32_t leading_ids = is_plain_load ? 1 : spirv::shape(instruction.op).leading_ids;
  if (leading_ids == spirv::kIrregularIds || count >= spirv::kAllIds || !instruction.type ||
      ir::is_variable(instruction.op)) {
    encode_as(instruction.op, value, section);
    return;
  }
  uint32_t* const words = section.begin(instruction.op, count + 2);
  words[0] = id(instruction.type);
  words[1] = number(value);
  const bool is_code = static_cast<bool>(instruction.parent);
  for (uint32_t index = 0; index < count; ++index) {
    const ir::Operand operand = instruction.operand(index);
    if (index < leading_ids) {
      words[index + 2] = id(operand);
      slots_[operand.index].is_used_by_code |= is_code;
    } else {
      words[index + 2] = operand.index;
    }
  }
  if (!instruction.flags.empty() || module_.may_be_annotated(value)) {
    encode_annotations(value);
  }
}

void Encoder::encode_as(Op op, Value value, Section& section) {
  const ir::Module& module = module_;
  const ir::Instruction& instruction = module[value];
  const bool has_result = ir::has_result(instruction);
  if (ir::is_variable(op)) {
    ++(instruction.parent ? local_variable_count_ : global_variable_count_);
  }
  if (op == ir::kIntrinsic || op == ir::kIntrinsicType) [[unlikely]] {
    encode_intrinsic(value, section);
  } else {
    const std::span<const ir::Operand> operands = instruction.operands();
    uint32_t* words =
        section.begin(op, operands.size() + (instruction.type ? 1 : 0) + (has_result ? 1 : 0));
    if (instruction.type) {
      *words++ = id(instruction.type);
    }
    if (has_result) {
      *words++ = number(value);
    }
    for (size_t index = 0; index < operands.size(); ++index) {
      words[index] = operands[index].index;
    }
    const bool is_code = instruction.parent && !ir::is_debug_info(module, value);
    ir::for_each_id_operand(module, value, [&](const Value& operand) {
      words[&operand - operands.data()] = id(operand);
      slots_[operand.index].is_used_by_code |= is_code;
    });
  }
  if (has_result && (!instruction.flags.empty() || module.may_be_annotated(value))) {
    encode_annotations(value);
  }
}

void Encoder::encode_intrinsic(Value value, Section& section) {
  const ir::Instruction& instruction = module_[value];
  const bool has_result = ir::has_result(instruction);
  ir::for_each_id_operand(module_, value, [&](Value operand) {
    slots_[operand.index].is_used_by_code |= static_cast<bool>(instruction.parent);
  });
  const size_t count =
      instruction.operand_count() / 2 + (instruction.type ? 1 : 0) + (has_result ? 1 : 0);
  uint32_t* words = section.begin(instruction.literal<Op>(0), count);
  if (instruction.type) {
    *words++ = id(instruction.type);
  }
  if (has_result) {
    *words++ = number(value);
  }
  for (uint32_t tag = 1; tag + 1 < instruction.operand_count(); tag += 2) {
    const ir::Operand operand = instruction.operand(tag + 1);
    *words++ = instruction.literal(tag) != 0 ? id(operand) : operand.index;
  }
}

void Encoder::encode_annotations(Value value) {
  for (const ir::Flag flag : module_[value].flags) {
    decorations.add(
        Op::Decorate,
        {number(value), static_cast<uint32_t>(kFlagDecorations[static_cast<size_t>(flag)])});
  }
  for_each_subject(module_, value, [&](ir::Subject subject) {
    module_.for_each_annotation(
        subject, [&](const Annotation& annotation) { encode_annotation(subject, annotation); });
  });
}

void Encoder::encode_annotation(ir::Subject subject, const Annotation& annotation) {
  const bool is_name = annotation.decoration == Annotation::kName;
  const bool is_member = subject.member != ir::Subject::kWhole;
  const bool has_ids = annotation.form == Annotation::Form::Ids;
  if (is_name && !keeps_names_) {
    return;
  }
  if (has_ids) {
    // Defining an operand may add decorations, which must not land inside this one.
    for (const Value operand : annotation.operands) {
      id(operand);
    }
  }
  const auto form = static_cast<size_t>(annotation.form);
  const size_t count = annotation.operands.size() + (is_member ? 2 : 1);
  uint32_t* words =
      is_name ? names.begin(is_member ? Op::MemberName : Op::Name, count)
              : decorations.begin((is_member ? kMemberDecorateOps : kDecorateOps)[form], count + 1);
  *words++ = number(subject.value);
  if (is_member) {
    *words++ = subject.member;
  }
  if (!is_name) {
    *words++ = static_cast<uint32_t>(annotation.decoration);
  }
  for (const ir::Operand operand : annotation.operands) {
    *words++ = has_ids ? number(operand) : operand.index;
  }
}

}  // namespace gliss::binary
