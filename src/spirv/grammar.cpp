#include "spirv/grammar.h"

#include <algorithm>
#include <cstddef>
#include <iterator>

namespace gliss::spirv {
namespace {

// An operand kind or an extended instruction set. Its entries are sorted by value.
struct Group {
  Run name;
  Run entries;
  Category category = Category::ValueEnum;
};

// A further name for a row of kEntries, such as the one that it had in an extension.
struct Alias {
  Run name;
  uint16_t entry;
};

#include "spirv/tables.inc"

template <typename T>
constexpr std::span<const T> slice(const T* items, Run run) {
  return {items + run.first, run.size};
}

std::string_view text_of(Run run) { return {kText + run.first, run.size}; }

const Entry* find_entry(Run run, uint32_t value) {
  const std::span<const Entry> entries = slice(kEntries, run);
  if (value < entries.size() && entries[value].value == value) {
    return &entries[value];
  }
  const auto found =
      std::lower_bound(entries.begin(), entries.end(), value,
                       [](const Entry& entry, uint32_t wanted) { return entry.value < wanted; });
  return found != entries.end() && found->value == value ? &*found : nullptr;
}

const Entry* find_entry(Run run, std::string_view name) {
  const std::span<const Entry> entries = slice(kEntries, run);
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const Entry& entry) { return entry.name() == name; });
  if (found != entries.end()) {
    return &*found;
  }
  for (const Alias& alias : kAliases) {
    if (alias.entry >= run.first && alias.entry < run.first + run.size &&
        text_of(alias.name) == name) {
      return &kEntries[alias.entry];
    }
  }
  return nullptr;
}

constexpr Shape shape_of(const Entry& entry) {
  Shape result{.leading_ids = entry.leading_ids,
               .op_class = entry.op_class,
               .is_known = true,
               .has_type = entry.has_type,
               .has_result = entry.has_result};
  bool is_enabled = entry.capability_run.size == 0;
  for (const Capability capability : slice(kCapabilities, entry.capability_run)) {
    is_enabled = is_enabled || capability == Capability::Shader || capability == Capability::Matrix;
  }
  result.has_requirements = !is_enabled || entry.extension_run.size != 0;
  for (const OperandSpec operand : slice(kOperands, entry.operand_run)) {
    if (kKinds[static_cast<size_t>(operand.kind)].entries.size != 0) {
      result.has_enumerants = true;
    }
  }
  return result;
}

constexpr std::array<Shape, kOpcodeBound + 1> make_shapes() {
  std::array<Shape, kOpcodeBound + 1> shapes{};
  for (const Entry& entry : slice(kEntries, kInstructions)) {
    shapes[entry.value] = shape_of(entry);
  }
  // The grammar shows the operands of these as fixed, but they depend on an earlier operand.
  shapes[static_cast<size_t>(Op::SpecConstantOp)].leading_ids = kIrregularIds;
  return shapes;
}

}  // namespace

constinit const std::array<Shape, kOpcodeBound + 1> kShapes = make_shapes();

std::string_view Entry::name() const { return text_of(name_run); }
std::span<const OperandSpec> Entry::operands() const { return slice(kOperands, operand_run); }
std::span<const Capability> Entry::capabilities() const {
  return slice(kCapabilities, capability_run);
}
std::span<const Extension> Entry::extensions() const { return slice(kExtensions, extension_run); }

const Entry* find_instruction(Op op) {
  return find_entry(kInstructions, static_cast<uint32_t>(op));
}

const Entry* find_instruction(InstructionSet set, uint32_t number) {
  return find_entry(kInstructionSets[static_cast<size_t>(set)].entries, number);
}

const Entry* find_enumerant(OperandKind kind, uint32_t value) {
  return find_entry(kKinds[static_cast<size_t>(kind)].entries, value);
}

const Entry* find_instruction(std::string_view name) { return find_entry(kInstructions, name); }

const Entry* find_instruction(InstructionSet set, std::string_view name) {
  return find_entry(kInstructionSets[static_cast<size_t>(set)].entries, name);
}

const Entry* find_enumerant(OperandKind kind, std::string_view name) {
  return find_entry(kKinds[static_cast<size_t>(kind)].entries, name);
}

Category category(OperandKind kind) { return kKinds[static_cast<size_t>(kind)].category; }

std::string_view name(Op op) {
  const Entry* entry = find_instruction(op);
  return entry != nullptr ? entry->name() : std::string_view();
}

std::string_view name(OperandKind kind, uint32_t value) {
  const Entry* entry = find_enumerant(kind, value);
  return entry != nullptr ? entry->name() : std::string_view();
}

std::string_view name(OperandKind kind) { return text_of(kKinds[static_cast<size_t>(kind)].name); }

std::string_view name(Extension extension) {
  return text_of(kExtensionNames[static_cast<size_t>(extension)]);
}

std::string_view name(InstructionSet set) {
  return text_of(kInstructionSets[static_cast<size_t>(set)].name);
}

std::optional<Extension> find_extension(std::string_view text) {
  const Run* found =
      std::lower_bound(std::begin(kExtensionNames), std::end(kExtensionNames), text,
                       [](Run run, std::string_view wanted) { return text_of(run) < wanted; });
  if (found == std::end(kExtensionNames) || text_of(*found) != text) {
    return std::nullopt;
  }
  return static_cast<Extension>(found - std::begin(kExtensionNames));
}

std::optional<InstructionSet> find_instruction_set(std::string_view text) {
  // NonSemantic.Shader.DebugInfo, "Version Compatibility": a later version only adds instructions
  // and optional operands, so what is known of one holds for all.
  constexpr std::string_view kDebugInfo = "NonSemantic.Shader.DebugInfo.";
  if (text.starts_with(kDebugInfo) && text.size() > kDebugInfo.size() &&
      text.find_first_not_of("0123456789", kDebugInfo.size()) == std::string_view::npos) {
    return InstructionSet::DebugInfo;
  }
  for (size_t index = 0; index < std::size(kInstructionSets); ++index) {
    if (text_of(kInstructionSets[index].name) == text) {
      return static_cast<InstructionSet>(index);
    }
  }
  return std::nullopt;
}

}  // namespace gliss::spirv
