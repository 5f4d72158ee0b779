// The macros in force. A predefined macro is made when its name is first seen, and a body is cut
// into tokens when it is first used, since most never are.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/id.h"
#include "base/platform.h"
#include "glsl/preprocess/context.h"
#include "glsl/preprocess/lexer.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

enum class MacroKind : uint8_t {
  Object,
  Function,
  // The predefined kinds.
  Constant,
  Line,
  File,
};

struct BodyToken {
  static constexpr uint32_t kNoParameter = UINT32_MAX;

  Token token;
  uint32_t parameter = kNoParameter;
};

struct MacroDefinition {
  MacroKind kind = MacroKind::Object;
  bool is_tokenized = false;
  // While its own expansion is being read, a macro does not expand.
  bool is_expanding = false;
  // A `##` lacks an operand, which each use reports. The body is then empty.
  bool has_stray_paste = false;
  // The value of a Constant.
  uint16_t value = 0;
  Span name_span;
  Slice<Name> parameters;
  Slice<BodyToken> body;
  Lexer::RawText raw_body;

  bool is_predefined() const { return kind >= MacroKind::Constant; }
};

using MacroId = Id<MacroDefinition>;

// A definition among the options replaces an earlier one, and may have a reserved name.
enum class MacroSource : uint8_t { Shader, Options };

class MacroTable {
 public:
  explicit MacroTable(const PreprocessContext& context) : context_(context) {
    bindings_.reserve(256);
  }

  // The language's version must be settled.
  MacroId find(Name name) {
    if (name.index >= bindings_.size()) [[unlikely]] {
      bind_new_names(name);
    }
    return bindings_[name.index];
  }

  // The reference lasts until the next call of another function.
  MacroDefinition& operator[](MacroId id) { return definitions_[id]; }
  // The span lasts until the next call of body() or define().
  std::span<const BodyToken> body(MacroId id);

  // Reads a `#define` from after the macro's name.
  void define(const Token& name, Lexer& lexer, MacroSource source);
  void undefine(const Token& name, MacroSource source);

  // Tells the index, if there is one, that the token was taken as the name of a macro.
  void index_use(const Token& name) {
    if (context_.index != nullptr) [[unlikely]] {
      add_use_to_index(name);
    }
  }

 private:
  GLISS_COLD void add_use_to_index(const Token& name);
  GLISS_COLD void add_definition_to_index(Name name, MacroId id);
  void bind_new_names(Name last);
  bool may_change(const Token& name, std::string_view verb, MacroSource source);
  std::optional<Slice<Name>> read_parameters(Lexer& lexer);
  void tokenize(MacroId id);
  void check_operators(MacroId id);
  bool are_identical(MacroId first, MacroId second);

  const PreprocessContext& context_;
  Arena<MacroDefinition> definitions_;
  // By name. Names from size() up have not been compared with the predefined ones.
  std::vector<MacroId> bindings_;
  Pool<Name> parameters_;
  Pool<BodyToken> bodies_;
  // Scratch space. A number is a parameter's index plus one, and 0 between uses.
  NameMap<uint32_t> parameter_numbers_;
  std::vector<Name> new_parameters_;
  std::vector<BodyToken> new_body_;
};

}  // namespace gliss::glsl
