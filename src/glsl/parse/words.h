// What each identifier is to the parser. That depends on the version and the extensions.
#pragma once

#include <string_view>
#include <vector>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

enum class WordKind : uint8_t {
  Name,
  Reserved,
  Type,
  // Such as `coopmat`, which `<...>` follows.
  TypeWithArguments,
  // The first word of `unsigned int`.
  Unsigned,
  Struct,
  SpirvType,
  // The kinds from here to SpirvInstruction can start a declaration's qualifiers.
  Qualifier,
  Layout,
  Subroutine,
  SpirvDecorate,
  SpirvDecorateId,
  SpirvDecorateString,
  SpirvStorageClass,
  SpirvInstruction,
  SpirvExecutionMode,
  SpirvExecutionModeId,
  SpirvId,
  Precision,
  True,
  False,
  If,
  Else,
  Switch,
  Case,
  Default,
  For,
  While,
  Do,
  // The rest are jumps.
  Break,
  Continue,
  Return,
  Discard,
  Demote,
  TerminateInvocation,
  TerminateRay,
  IgnoreIntersection,
};

struct Word {
  WordKind kind = WordKind::Name;
  TypeId type;
  const QualifierWord* qualifier = nullptr;

  bool starts_qualifier() const {
    return kind >= WordKind::Qualifier && kind <= WordKind::SpirvInstruction;
  }
  bool starts_jump() const { return kind >= WordKind::Break; }
  bool starts_type() const { return kind >= WordKind::Type && kind <= WordKind::SpirvType; }
};

class Words {
 public:
  // `span` is for the warning of an extension that is set to `warn`.
  Word classify(Context& context, Name name, Span span) {
    Entry& entry = entries_[name];
    if (entry.generation != context.language.generation()) [[unlikely]] {
      entry = {look_up(context, name, span), context.language.generation()};
    }
    return entry.word;
  }

  // After an error about the word, lets the rest of the source use it as its author meant.
  void redefine(const Context& context, Name name, Word word) {
    entries_[name] = {word, context.language.generation()};
  }

 private:
  struct Entry {
    Word word;
    uint32_t generation = 0;
  };

  static Word look_up(Context& context, Name name, Span span);

  NameMap<Entry> entries_;
};

// What the word would be in another version or with an extension; a Name if it is never a keyword.
struct DormantWord {
  Word word;
  Availability availability;
};
DormantWord find_dormant_word(Context& context, Name name);

// Of those that are no type and no qualifier.
std::vector<std::string_view> available_keywords(const Language& language);

// For "did you mean".
std::span<const std::string_view> common_type_names();

}  // namespace gliss::glsl
