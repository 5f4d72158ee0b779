#include "binary/read_annotations.h"

#include <cstddef>

#include "ir/operands.h"
#include "ir/types.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::Decoration;
using spirv::Op;
using Form = ir::Annotation::Form;

// Keeps the work on one subject's list bounded, far above what any producer writes.
constexpr uint32_t kMaxAnnotationsPerSubject = 256;

bool is_for_member(Op op) {
  return op == Op::MemberName || op == Op::MemberDecorate || op == Op::MemberDecorateString ||
         op == Op::MemberDecorateIdEXT;
}

Form form_of(Op op) {
  if (op == Op::DecorateId || op == Op::MemberDecorateIdEXT) {
    return Form::Ids;
  }
  return op == Op::DecorateString || op == Op::MemberDecorateString ? Form::Strings
                                                                    : Form::Literals;
}

bool may_repeat(Decoration decoration) {
  return decoration == Decoration::UserSemantic || decoration == Decoration::FuncParamAttr;
}

}  // namespace

bool AnnotationReader::is_annotation(Op op) {
  return op == Op::Name || op == Op::MemberName ||
         spirv::shape(op).op_class == spirv::OpClass::Annotation;
}

void AnnotationReader::mark_decorated(uint32_t id) {
  if (id < summaries_.size()) {
    summaries_[id].has_other_decorations = true;
  }
}

void AnnotationReader::defer(const RawInstruction& instruction) {
  const std::span<const uint32_t> words = instruction.operands;
  if (instruction.op == Op::DecorationGroup) {
    decoder_.define(instruction, decoder_.operands(instruction));
  }
  deferred_.push_back(&instruction);
  if (instruction.op == Op::GroupDecorate) {
    for (const uint32_t id : words) {
      mark_decorated(id);
    }
  } else if (instruction.op == Op::Decorate && words.size() == 3 && words[0] < summaries_.size() &&
             static_cast<Decoration>(words[1]) == Decoration::ArrayStride) {
    summaries_[words[0]].array_stride = words[2];
  } else if (instruction.op != Op::Name && !words.empty()) {
    mark_decorated(words[0]);
  }
}

void AnnotationReader::apply_all() {
  const auto is_group_use = [](Op op) {
    return op == Op::GroupDecorate || op == Op::GroupMemberDecorate;
  };
  for (const RawInstruction* instruction : deferred_) {
    if (!is_group_use(instruction->op) && instruction->op != Op::DecorationGroup) {
      apply(*instruction);
    }
  }
  for (const RawInstruction* instruction : deferred_) {
    if (is_group_use(instruction->op)) {
      apply_group(*instruction);
    }
  }
  for (const RawInstruction* instruction : deferred_) {
    if (instruction->op == Op::DecorationGroup) {
      module_.erase(decoder_.value(instruction->result, *instruction));
    }
  }
}

ir::Subject AnnotationReader::subject(const RawInstruction& instruction, Value value,
                                      uint32_t member) const {
  if (module_.op(value) != Op::TypeStruct || member >= module_[value].operand_count()) {
    fail(instruction.offset, "module-bad-decoration"_diag,
         "'{}' names member {} of something that has no such member", spirv::name(instruction.op),
         member);
  }
  return {value, member};
}

void AnnotationReader::apply(const RawInstruction& instruction) {
  const ir::Operands operands = decoder_.operands(instruction);
  const uint32_t rest = is_for_member(instruction.op) ? 2 : 1;
  const ir::Subject target =
      rest == 2 ? subject(instruction, operands[0], operands[1].index) : operands[0];
  if (instruction.op == Op::Name || instruction.op == Op::MemberName) {
    if (const std::string_view name = ir::string_operand(operands.subspan(rest)); name.empty()) {
      module_.set_empty_name(target);
    } else {
      module_.set_name(target, name);
    }
    return;
  }
  const Form form = form_of(instruction.op);
  if (decoder_.has_ids_from(rest) != (form == Form::Ids)) {
    fail(instruction.offset, "module-bad-decoration"_diag, "'{}' cannot apply the decoration '{}'",
         spirv::name(instruction.op),
         spirv::name(spirv::OperandKind::Decoration, operands[rest].index));
  }
  attach(instruction, target, static_cast<Decoration>(operands[rest].index),
         operands.subspan(rest + 1), form);
}

void AnnotationReader::apply_group(const RawInstruction& instruction) {
  const ir::Operands operands = decoder_.operands(instruction);
  const Value group = operands[0];
  const bool is_member = instruction.op == Op::GroupMemberDecorate;
  for (size_t index = 1; index < operands.size(); index += is_member ? 2 : 1) {
    if (module_.op(group) != Op::DecorationGroup ||
        module_.op(operands[index]) == Op::DecorationGroup) {
      fail(instruction.offset, "module-bad-decoration"_diag,
           "'{}' needs one decoration group, and targets that are not groups",
           spirv::name(instruction.op));
    }
    const ir::Subject target =
        is_member ? subject(instruction, operands[index], operands[index + 1].index)
                  : operands[index];
    module_.for_each_annotation(group, [&](const ir::Annotation& annotation) {
      if (annotation.decoration != ir::Annotation::kName) {
        attach(instruction, target, annotation.decoration, annotation.operands, annotation.form);
      }
    });
    for (const Decoration flag :
         {Decoration::NoContraction, Decoration::RelaxedPrecision, Decoration::NonUniform}) {
      if (module_.has_decoration(group, flag)) {
        module_.decorate(target, flag);
      }
    }
  }
}

void AnnotationReader::attach(const RawInstruction& instruction, ir::Subject subject,
                              Decoration decoration, ir::Operands operands, Form form) {
  if (decoration == Decoration::Stream && subject.member == ir::Subject::kWhole &&
      ir::is_type(module_.op(subject.value))) {
    if (module_.op(subject.value) != Op::TypeStruct) {
      fail(instruction.offset, "module-bad-decoration"_diag,
           "'Stream' belongs on a variable or a member, not on an '{}'",
           spirv::name(module_.op(subject.value)));
    }
    structs_with_stream_.push_back(subject.value);
  }
  if (!may_repeat(decoration)) {
    module_.decorate(subject, decoration, operands, form);
    return;
  }
  uint32_t count = 0;
  module_.for_each_annotation(subject, [&](const ir::Annotation&) { ++count; });
  if (count >= kMaxAnnotationsPerSubject) {
    fail(instruction.offset, "module-limit"_diag, "one id has more than {} decorations",
         kMaxAnnotationsPerSubject);
  }
  module_.add_annotation(subject, decoration, operands, form);
}

void AnnotationReader::move_streams() {
  if (structs_with_stream_.empty()) {
    return;
  }
  for (const Value global : module_.globals()) {
    if (!ir::is_variable(module_.op(global)) ||
        module_.has_decoration(global, Decoration::Stream)) {
      continue;
    }
    const Value type = ir::without_arrays(module_, ir::stored_type(module_, global));
    if (const std::optional<uint32_t> stream = module_.decoration_value(type, Decoration::Stream)) {
      module_.decorate(global, Decoration::Stream, *stream);
    }
  }
  for (const Value type : structs_with_stream_) {
    module_.remove_decoration(type, Decoration::Stream);
  }
}

}  // namespace gliss::binary
