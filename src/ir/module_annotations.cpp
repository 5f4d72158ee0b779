// Attaches names and decorations to values and members.
#include "ir/module.h"

namespace gliss::ir {
namespace {

using spirv::Decoration;

// The flag that stands for the decoration on this subject, or none.
InstructionFlags flag_for(Subject subject, Decoration decoration) {
  if (subject.member != Subject::kWhole) {
    return {};
  }
  switch (decoration) {
    case Decoration::NoContraction:
      return Flag::NoContraction;
    case Decoration::RelaxedPrecision:
      return Flag::RelaxedPrecision;
    case Decoration::NonUniform:
      return Flag::NonUniform;
    default:
      return {};
  }
}

}  // namespace

void Module::set_first_annotation(Subject subject, AnnotationId id) {
  Instruction& owner = instructions_[subject.value];
  if (subject.member == Subject::kWhole) {
    owner.annotations_ = id;
  } else {
    owner.words_[owner.size_ + subject.member] = literal(id.index);
  }
}

void Module::attach(Subject subject, Decoration decoration, std::span<Operand> operands,
                    Annotation::Form form) {
  assert(subject.value);
  const AnnotationId added = annotations_.add();
  annotations_[added] = {.decoration = decoration, .form = form, .operands = operands};
  AnnotationId last = first_annotation(subject);
  if (!last) {
    set_first_annotation(subject, added);
    return;
  }
  while (annotations_[last].next) {
    last = annotations_[last].next;
  }
  annotations_[last].next = added;
}

void Module::set_name(Subject subject, std::string_view name) {
  remove_decoration(subject, Annotation::kName);
  if (!name.empty()) {
    attach(subject, Annotation::kName, store(name), Annotation::Form::Strings);
  }
}

void Module::set_empty_name(Subject subject) {
  decorate(subject, Annotation::kName, {literal(0)}, Annotation::Form::Strings);
}

std::string_view Module::name(Subject subject) const {
  const Annotation* annotation = find_annotation(subject, Annotation::kName);
  return annotation != nullptr ? string_operand(annotation->operands) : std::string_view();
}

void Module::decorate(Subject subject, Decoration decoration, Operands operands,
                      Annotation::Form form) {
  remove_decoration(subject, decoration);
  add_annotation(subject, decoration, operands, form);
}

void Module::add_annotation(Subject subject, Decoration decoration, Operands operands,
                            Annotation::Form form) {
  if (const InstructionFlags flag = flag_for(subject, decoration); !flag.empty()) {
    instructions_[subject.value].flags.add(flag);
  } else {
    attach(subject, decoration, store(operands), form);
  }
}

void Module::remove_decoration(Subject subject, Decoration decoration) {
  instructions_[subject.value].flags.remove(flag_for(subject, decoration));
  AnnotationId kept;
  for (AnnotationId id = first_annotation(subject); id; id = annotations_[id].next) {
    if (annotations_[id].decoration != decoration) {
      kept = id;
    } else if (kept) {
      annotations_[kept].next = annotations_[id].next;
    } else {
      set_first_annotation(subject, annotations_[id].next);
    }
  }
}

void Module::copy_annotations(Subject from, Subject to) {
  assert(from.value != to.value || from.member != to.member);
  for_each_annotation(
      from, [&](const Annotation& annotation) { remove_decoration(to, annotation.decoration); });
  for_each_annotation(from, [&](const Annotation& annotation) {
    add_annotation(to, annotation.decoration, annotation.operands, annotation.form);
  });
}

const Annotation* Module::find_annotation(Subject subject, Decoration decoration) const {
  for (AnnotationId id = first_annotation(subject); id; id = annotations_[id].next) {
    if (annotations_[id].decoration == decoration) {
      return &annotations_[id];
    }
  }
  return nullptr;
}

bool Module::has_decoration(Subject subject, Decoration decoration) const {
  return instructions_[subject.value].flags.has_any(flag_for(subject, decoration)) ||
         find_annotation(subject, decoration) != nullptr;
}

std::optional<uint32_t> Module::decoration_value(Subject subject, Decoration decoration) const {
  if (const Annotation* annotation = find_annotation(subject, decoration)) {
    return annotation->operands.empty() ? 0 : annotation->operands[0].index;
  }
  if (instructions_[subject.value].flags.has_any(flag_for(subject, decoration))) {
    return 0;
  }
  return std::nullopt;
}

}  // namespace gliss::ir
