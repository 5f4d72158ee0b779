// What the SPIR-V grammar says about each opcode and enumerant: its name, its operands and what
// enables it. The tables hold no pointers, so they cost nothing at start-up.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "gliss/target.h"
#include "spirv/enums.h"
#include "spirv/limits.h"

namespace gliss::spirv {

inline constexpr uint32_t kMagicNumber = 0x07230203;
inline constexpr uint32_t kHeaderWords = 5;

enum class Quantifier : uint8_t { One, Optional, Any };
enum class Category : uint8_t { Id, Literal, Composite, ValueEnum, BitEnum };

struct OperandSpec {
  OperandKind kind;
  Quantifier quantifier;
};

// A stretch of one of the generated arrays.
struct Run {
  uint16_t first;
  uint16_t size;
};

// Special values of leading_ids().
inline constexpr uint8_t kAllIds = 0xFE;
inline constexpr uint8_t kIrregularIds = 0xFF;

// An instruction, an extended instruction, an enumerant, or one bit of a mask.
struct Entry {
  static constexpr uint8_t kNeverCore = 0xFF;

  uint32_t value;
  Run name_run;
  Run operand_run;
  Run capability_run;
  Run extension_run;
  uint8_t core_since_minor;
  // The rest is set only for core instructions.
  OpClass op_class = OpClass::Reserved;
  bool has_type = false;
  bool has_result = false;
  uint8_t leading_ids = kIrregularIds;

  // An instruction's name has its "Op".
  std::string_view name() const;
  // Without the result and its type. For an enumerant, the parameters that follow it.
  std::span<const OperandSpec> operands() const;
  // Any one of them enables this entry. For a capability, those that it declares implicitly.
  std::span<const Capability> capabilities() const;
  // Any one of them enables this entry in a version where it is not core.
  std::span<const Extension> extensions() const;

  bool is_core_in(SpirvVersion version) const {
    return core_since_minor <= ((static_cast<uint32_t>(version) >> 8) & 0xFF);
  }
};

// Each gives null for a value that the grammar lacks.
const Entry* find_instruction(Op op);
const Entry* find_instruction(InstructionSet set, uint32_t number);
const Entry* find_enumerant(OperandKind kind, uint32_t value);
// The same by name or alias, which takes a linear search.
const Entry* find_instruction(std::string_view name);
const Entry* find_instruction(InstructionSet set, std::string_view name);
const Entry* find_enumerant(OperandKind kind, std::string_view name);

Category category(OperandKind kind);

// Empty for a value that the grammar lacks.
std::string_view name(Op op);
std::string_view name(OperandKind kind, uint32_t value);
std::string_view name(OperandKind kind);
// As OpExtension and OpExtInstImport spell them.
std::string_view name(Extension extension);
std::string_view name(InstructionSet set);
std::optional<Extension> find_extension(std::string_view text);
// Every version of NonSemantic.Shader.DebugInfo gives InstructionSet::DebugInfo.
std::optional<InstructionSet> find_instruction_set(std::string_view text);

// What hot loops ask about an opcode, without a call or a search.
struct Shape {
  // How many ids the operands start with when only literals follow them; kAllIds; or kIrregularIds
  // when the operands must be parsed.
  uint8_t leading_ids = kIrregularIds;
  OpClass op_class = OpClass::Reserved;
  bool is_known : 1 = false;
  bool has_type : 1 = false;
  bool has_result : 1 = false;
  // The opcode asks for a capability other than Shader or Matrix, or for an extension.
  bool has_requirements : 1 = false;
  // An operand is an enumerant or a mask.
  bool has_enumerants : 1 = false;
};

// The last row stands for every opcode past the grammar's.
extern const std::array<Shape, kOpcodeBound + 1> kShapes;

inline Shape shape(Op op) {
  const auto opcode = static_cast<uint32_t>(op);
  return kShapes[opcode < kOpcodeBound ? opcode : kOpcodeBound];
}

inline bool is_type(Op op) { return shape(op).op_class == OpClass::TypeDeclaration; }
// Specialisation constants count; OpUndef does not.
inline bool is_constant(Op op) { return shape(op).op_class == OpClass::ConstantCreation; }

}  // namespace gliss::spirv
