// Qualifiers as they are written, before the declaration says what they apply to.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/small_vector.h"
#include "base/static_table.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

inline constexpr QualifierSet kDirections = {Qualifier::CopyIn, Qualifier::CopyOut};

constexpr bool is_varying(Storage storage) {
  return storage == Storage::In || storage == Storage::Out;
}

// In the order that GLSL before 4.20 and ESSL before 3.10 require.
enum class QualifierClass : uint8_t {
  Precise,
  Invariant,
  Interpolation,
  Auxiliary,
  Storage,
  Direction,
  Precision,
  // May stand anywhere, and be combined.
  Free,
};

struct QualifierWord {
  InlineText<23> name;
  QualifierClass kind = QualifierClass::Free;
  QualifierSet flags;
  std::optional<Storage> storage;
  Precision precision = Precision::None;
  Availability availability = kAlways;
  // Where the word is reserved, though the qualifier is not available.
  Availability reserved = kNowhere;
};

// Several rows may share a name; the first available one counts.
std::span<const QualifierWord> find_qualifier_words(std::string_view name, uint32_t hash);
std::span<const QualifierWord> all_qualifier_words();

std::string_view spelling(Qualifier qualifier);
std::string_view spelling(Storage storage);

// `name` or `name = value` in a layout qualifier.
struct LayoutArgument {
  Name name;
  Span span;
  std::optional<ExprId> value;
};

struct WrittenQualifiers {
  struct Word {
    const QualifierWord* row = nullptr;
    Span span;
  };

  bool has(Qualifier qualifier) const { return flags.has(qualifier); }
  bool empty() const { return !span.begin; }
  // `in` and `out` count as storage here, though on a parameter they are directions.
  Storage storage_or(Storage fallback) const;

  Span span;
  QualifierSet flags;
  // `attribute` and `varying` give In or Out.
  std::optional<Storage> storage;
  Precision precision = Precision::None;
  SmallVector<Word, 4> words;
  std::vector<LayoutArgument> layout;
  // `subroutine`, with the types in its parentheses.
  std::optional<std::vector<TypeId>> subroutine;
  // From GL_EXT_spirv_intrinsics.
  std::vector<DecorationOrMode> decorations;
  std::optional<spirv::StorageClass> storage_class;
  std::optional<SpirvInstruction> instruction;
};

// Reports repeats, conflicts and a wrong order.
void add_qualifier(Context& context, WrittenQualifiers& written, const QualifierWord& word,
                   Span span);

// Call at each `layout`, before its arguments are added.
void begin_layout_qualifier(Context& context, WrittenQualifiers& written, Span span);

// Each reports the first offender as "'flat' cannot be used on <what>", and returns whether there
// was none.
bool forbid(Context& context, const WrittenQualifiers& written, QualifierSet forbidden,
            std::string_view what);
bool forbid_storage(Context& context, const WrittenQualifiers& written, std::string_view what);
bool forbid_layout(Context& context, const WrittenQualifiers& written, std::string_view what);

// Reports every keyword but a precision and those in `allowed`. Layouts have their own table.
bool allow_only(Context& context, const WrittenQualifiers& written, QualifierSet allowed,
                std::string_view what);

}  // namespace gliss::glsl
