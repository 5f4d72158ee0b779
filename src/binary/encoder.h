// Encodes instructions into the sections of a module, numbering each id when it is first mentioned.
// Mentioning something at module scope writes its definition, after those of whatever it needs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "binary/section.h"
#include "ir/module.h"

namespace gliss::binary {

class Encoder {
 public:
  Encoder(ir::Module& module, bool keeps_names);

  uint32_t id(ir::Value value) {
    const uint32_t known = slots_[value.index].number;
    return known != 0 ? known : introduce(value);
  }
  // An id that stands for no Value.
  uint32_t fresh_id() { return bound_++; }
  uint32_t bound() const { return bound_; }
  // Call after adding to the module.
  void notice_new_values() { slots_.resize(module_.bound()); }

  // Writes the instruction to `section`, and its name and decorations to theirs.
  void encode(ir::Value value, Section& section);

  // Whatever has been defined at module scope, each after its operands unless they form a cycle.
  std::span<const ir::Value> defined() const { return defined_; }
  // Whether an instruction of a function has had it as an operand. Debug instructions do not count.
  bool is_used_by_code(ir::Value value) const { return slots_[value.index].is_used_by_code; }
  uint32_t global_variable_count() const { return global_variable_count_; }
  uint32_t local_variable_count() const { return local_variable_count_; }
  bool has_forward_debug_references() const { return has_forward_debug_references_; }

  Section imports;
  Section strings;
  Section names;
  Section decorations;
  Section globals;
  // What stands after the last function.
  Section trailer;

 private:
  enum class State : uint8_t { Unseen, Open, Defined };

  struct Slot {
    uint32_t number = 0;
    State state = State::Unseen;
    bool is_forward_declared = false;
    bool follows_functions = false;
    bool is_used_by_code = false;
  };

  // A definition that waits for those of its operands.
  struct Pending {
    ir::Value value;
    bool is_expanded = false;
  };

  uint32_t introduce(ir::Value value);
  uint32_t number(ir::Value value);
  bool is_plain_number(ir::Value value) const;
  void define_plain(ir::Value value);
  void define_with_dependencies(ir::Value root);
  void push_dependencies(ir::Value value);
  void replace_erased_operands(ir::Value debug_instruction);
  bool declares_forward(ir::Value pointer);
  bool must_follow_functions(ir::Value value) const;
  void define(ir::Value value);
  void encode_as(spirv::Op op, ir::Value value, Section& section);
  void encode_intrinsic(ir::Value value, Section& section);
  void encode_annotations(ir::Value value);
  void encode_annotation(ir::Subject subject, const ir::Annotation& annotation);

  ir::Module& module_;
  bool keeps_names_;
  bool has_forward_debug_references_ = false;
  uint32_t bound_ = 1;
  uint32_t global_variable_count_ = 0;
  uint32_t local_variable_count_ = 0;
  std::vector<Slot> slots_;
  std::vector<Pending> pending_;
  std::vector<ir::Value> forward_pointers_;
  std::vector<ir::Value> defined_;
  ir::Value debug_info_none_;
};

}  // namespace gliss::binary
