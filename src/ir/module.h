// A SPIR-V module in a form that is quick to build, change and write. See docs/architecture.md.
//
// Make types, constants and instructions with ir::Builder. Ask about them with ir/types.h,
// ir/operands.h, ir/effects.h and ir/decorations.h. This class stores and links them.
//
// Nothing ever moves: references to instructions and spans of operands last as long as the module.
//
// The writer emits the functions() and globals() lists and whatever they refer to, so a type or a
// constant that falls out of use needs no removal. It also works out capabilities, extensions, the
// addressing model and the interface of each entry point.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash_slots.h"
#include "base/id.h"
#include "base/scalar_type.h"
#include "gliss/target.h"
#include "ir/instruction.h"
#include "ir/interface.h"
#include "ir/storage.h"
#include "spirv/enums.h"

namespace gliss::ir {

// What a name or a decoration is attached to: a value, or one member of a struct type.
struct Subject {
  static constexpr uint32_t kWhole = UINT32_MAX;

  constexpr Subject(Value whole) : value(whole) {}
  constexpr Subject(Value struct_type, uint32_t index) : value(struct_type), member(index) {}

  Value value;
  uint32_t member = kWhole;
};

// A decoration or a name, in its subject's list.
struct Annotation {
  // Stands for OpName and OpMemberName.
  static constexpr spirv::Decoration kName{UINT32_MAX};
  // Chooses among OpDecorate, OpDecorateId and OpDecorateString.
  enum class Form : uint8_t { Literals, Ids, Strings };

  spirv::Decoration decoration{};
  Form form = Form::Literals;
  AnnotationId next;
  std::span<Operand> operands;
};

struct Mode {
  spirv::ExecutionMode mode{};
  std::vector<Operand> operands;
  // Chooses OpExecutionModeId.
  bool operands_are_ids = false;
};

struct EntryPoint {
  spirv::ExecutionModel model{};
  Value function;
  std::string name;
  // Global variables to list even if the entry point does not use them. The writer adds those that
  // it does use, and leaves out erased ones and those that the SPIR-V version does not list.
  std::vector<Value> interface;
  std::vector<Mode> modes;

  const Mode* find_mode(spirv::ExecutionMode mode) const;
};

// An OpSource. Long text is split over OpSourceContinued when it is written.
struct Source {
  spirv::SourceLanguage language = spirv::SourceLanguage::GLSL;
  uint32_t version = 0;
  // An OpString, or null. Text needs a file.
  Value file;
  std::string text;
};

// Capabilities and extensions, each once, in the order they were added.
struct Requirements {
  std::vector<spirv::Capability> capabilities;
  // By name, since a producer may use extensions that the grammar lacks.
  std::vector<std::string> extensions;

  void add(spirv::Capability capability);
  void add(spirv::Extension extension);
  void add_extension(std::string_view name);
  bool has(spirv::Capability capability) const;
  bool has(spirv::Extension extension) const;
};

class List;

class Module {
 public:
  explicit Module(SpirvVersion spirv_version = SpirvVersion::V1_0) : version(spirv_version) {}

  SpirvVersion version;
  spirv::MemoryModel memory_model = spirv::MemoryModel::GLSL450;
  // The operand of OpSamplerImageAddressingModeNV, or 0 for none.
  uint32_t bindless_handle_bits = 0;
  std::vector<EntryPoint> entry_points;
  // The global variables that the writer numbers before the others, in this order. globals() stays
  // in the order of declaration. May hold erased ones.
  std::vector<Value> order_of_use;
  Interface interface;
  std::vector<Source> sources;
  std::vector<std::string> source_extensions;
  // The texts of OpModuleProcessed.
  std::vector<std::string> processes;
  // Written whether or not anything needs them.
  Requirements declared;
  // Written only where something needs one of several, as with an NV and a KHR extension.
  Requirements preferred;
  // The writer adds nothing that is neither declared nor preferred. The reader sets this, so that a
  // module never comes out asking more of a device than it did going in.
  bool has_closed_requirements = false;

  template <typename CapabilityOrExtension>
  void declare(CapabilityOrExtension requirement) {
    declared.add(requirement);
  }
  template <typename CapabilityOrExtension>
  void prefer(CapabilityOrExtension requirement) {
    preferred.add(requirement);
  }

  // The null Value gives an erased instruction, which must not be written.
  Instruction& operator[](Value value) { return instructions_[value]; }
  const Instruction& operator[](Value value) const { return instructions_[value]; }
  Op op(Value value) const { return instructions_[value].op; }
  Value type_of(Value value) const { return instructions_[value].type; }
  // One more than the largest id: the size of a side table.
  uint32_t bound() const { return instructions_.bound(); }

  // --- Making and changing instructions

  // A new instruction that is in no list.
  Value create(Op op, Value type, Operands operands);
  // An id for forward references, which rewrite() defines later.
  Value reserve() { return instructions_.add(); }
  // Replaces what `value` computes. Its id, place in its list, flags, position and annotations
  // stay, and so do the contents of a function and the annotations of the members that a struct
  // keeps.
  void rewrite(Value value, Op op, Value type, Operands operands);
  void set_operands(Value value, Operands operands) {
    rewrite(value, op(value), type_of(value), operands);
  }
  // A copy with the same flags, position and annotations, in no list. A block or function comes
  // empty.
  Value clone(Value value);

  // The one type, constant or OpUndef with these contents. `stride` is the ArrayStride of an array
  // or a pointer, or 0. Structs and specialisation constants come from create() instead.
  Value intern(Op op, Value type, Operands operands, uint32_t stride = 0);
  // Makes later calls of intern() give `value`, unless they already give another.
  void adopt_as_interned(Value value);
  Value scalar_type(ScalarType scalar) {
    const Value known = scalar_types_[static_cast<size_t>(scalar)];
    return known ? known : add_scalar_type(scalar);
  }
  // An interned OpString.
  Value string(std::string_view text);
  // An interned OpExtInstImport.
  Value import(spirv::InstructionSet set);
  Value import(std::string_view name);
  // The set that an OpExtInstImport names, if the grammar has it.
  std::optional<spirv::InstructionSet> instruction_set(Value import) const;

  // --- Lists

  // Variables, specialisation constants and debug instructions to write even if nothing uses them.
  List globals() const;
  List functions() const;
  List parameters(Value function) const;
  // The entry block is first, and a block comes after the blocks that dominate it.
  List blocks(Value function) const;
  // Phis (or, in an entry block, variables) first; then the rest; then any merge; then a
  // terminator.
  List instructions(Value block) const;
  Value entry_block(Value function) const { return ends(function, Op::Label)[0]; }
  Value first_instruction(Value block) const { return ends(block, Op::Nop)[0]; }
  // In a finished block, the terminator.
  Value last_instruction(Value block) const { return ends(block, Op::Nop)[1]; }

  // Each takes a `value` that is in no list. Its opcode picks the list of `parent`: a function has
  // one for blocks and one for parameters, and the null parent has globals() and functions().
  void append(Value parent, Value value);
  void prepend(Value parent, Value value);
  void insert_before(Value position, Value value);
  void insert_after(Value position, Value value);
  // Takes `value` out of its list, if it is in one, to be inserted elsewhere.
  void detach(Value value);
  // Detaches `value`, and turns it and everything in it into OpNop. Only names, decorations,
  // interface lists and non-semantic instructions may still refer to it.
  void erase(Value value);

  // --- Names and decorations. ir/decorations.h has the queries that follow inheritance.

  // An empty name removes the name.
  void set_name(Subject subject, std::string_view name);
  // An OpName with no text, which tools tell from a missing one.
  void set_empty_name(Subject subject);
  std::string_view name(Subject subject) const;

  // Each replaces an earlier decoration of the same kind. On a whole value, NoContraction,
  // RelaxedPrecision and NonUniform set the instruction's flag.
  void decorate(Subject subject, spirv::Decoration decoration, Operands operands = {},
                Annotation::Form form = Annotation::Form::Literals);
  void decorate(Subject subject, spirv::Decoration decoration, uint32_t number) {
    decorate(subject, decoration, {literal(number)});
  }
  void decorate(Subject subject, spirv::BuiltIn built_in) {
    decorate(subject, spirv::Decoration::BuiltIn, {literal(built_in)});
  }
  // Keeps earlier ones of the same kind, as UserSemantic needs.
  void add_annotation(Subject subject, spirv::Decoration decoration, Operands operands,
                      Annotation::Form form);
  void remove_decoration(Subject subject, spirv::Decoration decoration);
  // Adds the name and decorations of `from`, but not its flags or those of its members.
  void copy_annotations(Subject from, Subject to);

  // These look at the subject alone. The value is the first operand, or 0 if there is none.
  bool has_decoration(Subject subject, spirv::Decoration decoration) const;
  std::optional<uint32_t> decoration_value(Subject subject, spirv::Decoration decoration) const;
  // Null if absent, and for the decorations that are flags.
  const Annotation* find_annotation(Subject subject, spirv::Decoration decoration) const;

  // Whether the value, or a member of it, may have a name or a decoration other than a flag.
  bool may_be_annotated(Value value) const {
    return instructions_[value].annotations_ || op(value) == Op::TypeStruct;
  }

  // Visits the name too, in the order of attachment.
  template <typename Visit>
  void for_each_annotation(Subject subject, Visit visit) const {
    for (AnnotationId id = first_annotation(subject); id; id = annotations_[id].next) {
      visit(annotations_[id]);
    }
  }

  // --- Source positions

  // Repeating the last position added costs nothing. The empty SourcePosition gives the null id.
  SourcePositionId add_position(const SourcePosition& position);
  SourcePosition position(SourcePositionId id) const { return positions_[id]; }

 private:
  struct InternSlot {
    Value value;
    uint32_t hash = 0;
  };

  // The first and last item of the list of `parent` that holds items with opcode `item`.
  const Value* ends(Value parent, Op item) const {
    if (!parent) {
      return &module_lists_[item == Op::Function ? 2 : 0];
    }
    const Instruction& owner = instructions_[parent];
    assert(owner.op == Op::Label || owner.op == Op::Function);
    return owner.words_ + owner.size_ + (item == Op::FunctionParameter ? 2 : 0);
  }
  Value* mutable_ends(Value parent, Op item) { return const_cast<Value*>(ends(parent, item)); }
  void link(Value parent, Value previous, Value next, Value value);

  AnnotationId first_annotation(Subject subject) const {
    const Instruction& owner = instructions_[subject.value];
    if (subject.member == Subject::kWhole) {
      return owner.annotations_;
    }
    assert(owner.op == Op::TypeStruct && subject.member < owner.size_);
    return {owner.words_[owner.size_ + subject.member].index};
  }
  void set_first_annotation(Subject subject, AnnotationId id);
  void attach(Subject subject, spirv::Decoration decoration, std::span<Operand> operands,
              Annotation::Form form);

  Value create_block();
  std::span<Operand> store(Operands operands);
  std::span<Operand> store(std::string_view text);
  Value add_scalar_type(ScalarType scalar);
  InternSlot& intern_slot(Op op, Value type, Operands operands, uint32_t stride);

  StableArena<Instruction> instructions_;
  StableArena<Annotation> annotations_;
  StablePool<Operand> words_{2048};
  // Ids that are set aside for create_block().
  Slice<Instruction> spare_blocks_;
  Arena<SourcePosition> positions_;
  std::array<Value, 4> module_lists_{};
  HashSlots<InternSlot> interned_;
  std::array<Value, kScalarTypeCount> scalar_types_{};
  std::array<Value, 8> imports_{};
};

// The items of one list, for a range-based for. While iterating, any item may be erased and the
// current one may be moved. Items inserted directly after the current one are not visited.
class List {
 public:
  class Iterator {
   public:
    Iterator(const Module& module, Value value)
        : module_(&module), value_(value), next_(module[value].next) {}

    Value operator*() const { return value_; }
    void operator++() {
      value_ = next_;
      while (value_ && (*module_)[value_].is_erased()) {
        value_ = (*module_)[value_].next;
      }
      next_ = (*module_)[value_].next;
    }
    bool operator==(const Iterator& other) const { return value_ == other.value_; }

   private:
    const Module* module_;
    Value value_;
    Value next_;
  };

  List(const Module& module, Value first, Value last)
      : module_(&module), first_(first), last_(last) {}

  Iterator begin() const { return {*module_, first_}; }
  Iterator end() const { return {*module_, Value{}}; }
  bool empty() const { return !first_; }
  // Null if the list is empty.
  Value front() const { return first_; }
  Value back() const { return last_; }

 private:
  const Module* module_;
  Value first_;
  Value last_;
};

inline List Module::globals() const { return {*this, module_lists_[0], module_lists_[1]}; }
inline List Module::functions() const { return {*this, module_lists_[2], module_lists_[3]}; }

inline List Module::parameters(Value function) const {
  const Value* list = ends(function, Op::FunctionParameter);
  return {*this, list[0], list[1]};
}

inline List Module::blocks(Value function) const {
  const Value* list = ends(function, Op::Label);
  return {*this, list[0], list[1]};
}

inline List Module::instructions(Value block) const {
  return {*this, first_instruction(block), last_instruction(block)};
}

}  // namespace gliss::ir
