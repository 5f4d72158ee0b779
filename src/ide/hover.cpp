// What is known of the name under the cursor.

#include <algorithm>
#include <string>
#include <utility>

#include "glsl/preprocess/predefined.h"
#include "ide/builtin_signatures.h"
#include "ide/builtins.h"
#include "ide/comments.h"
#include "ide/describe.h"
#include "ide/lookup.h"
#include "ide/macro_expansion.h"
#include "ide/member_layout.h"
#include "ide/mentions.h"
#include "ide/type_words.h"

namespace gliss {
namespace ide {
namespace {

void add_fact(Hover& hover, std::string fact) {
  if (!fact.empty() && std::ranges::count(hover.facts, fact) == 0) {
    hover.facts.push_back(std::move(fact));
  }
}

void describe_builtin_function(const glsl::Language& language, std::string_view name,
                               Hover& hover) {
  const std::vector<const glsl::BuiltinFunction*> rows = builtin_rows(name);
  if (rows.empty()) {
    return;
  }
  const BuiltinManual manual;
  for (const BuiltinSignatures::Overload& overload : BuiltinSignatures(language, manual).of(name)) {
    hover.declaration.append(hover.declaration.empty() ? "" : "\n").append(overload.signature.text);
  }
  const auto available = std::ranges::find_if(
      rows, [&](const glsl::BuiltinFunction* row) { return language.has(row->availability); });
  const glsl::BuiltinFunction* first = available != rows.end() ? *available : rows[0];
  add_fact(hover, requirement_text(language, first->availability));
  hover.documentation = manual.summary(name);
}

void describe_builtin_value(const glsl::Language& language, std::string_view name, Hover& hover) {
  std::vector<BuiltinValue> rows = builtin_values(language);
  std::erase_if(rows, [&](const BuiltinValue& row) { return row.name != name; });
  if (rows.empty()) {
    return;
  }
  // The row that the shader has, or else one for its stage.
  const BuiltinValue& row = *std::ranges::max_element(rows, {}, [&](const BuiltinValue& each) {
    return std::pair(language.has(each.availability),
                     each.availability.stages.has(language.stage()));
  });
  if (hover.declaration.empty()) {
    hover.declaration = row.declaration;
  }
  add_fact(hover, requirement_text(language, row.availability));
  hover.documentation = BuiltinManual().summary(name);
}

void describe_predefined_macro(const glsl::Language& language, std::string_view name,
                               Hover& hover) {
  const std::optional<glsl::MacroDefinition> macro =
      glsl::predefined_macro(name, hash_text(name), language);
  const bool has_value = macro && macro->kind == glsl::MacroKind::Constant;
  hover.declaration = format("#define {}{}", name, has_value ? format(" {}", macro->value) : "");
  add_fact(hover, "The compiler defines it.");
}

std::string place_text(const MemberPlace& place, layout::Packing packing) {
  const bool is_unsized = place.stride && place.size == 0;
  return format("Offset {}{}{} ({}).", place.offset,
                is_unsized ? "" : format(", size {}", place.size),
                place.stride ? format(", stride {}", *place.stride) : "", packing_name(packing));
}

void describe_member(const AnalyzedShader& shader, Entity member, Hover& hover) {
  const glsl::Struct& owner = shader.types()[member.structure()];
  if (owner.name) {
    add_fact(hover, format("Member of {} {}.", owner.is_block ? "block" : "struct",
                           shader.names()[owner.name]));
  }
  MemberLayouts layouts(shader);
  for (const StructLayout& each : layouts.of(member.structure())) {
    add_fact(hover, place_text(each.members[member.part], each.rules.packing));
  }
}

// Of a struct or a block, or of an instance of a block.
void describe_extent(const AnalyzedShader& shader, glsl::StructId structure, Hover& hover) {
  MemberLayouts layouts(shader);
  for (const StructLayout& each : layouts.of(structure)) {
    add_fact(hover, format("Its members end at byte {} ({}).", each.size,
                           packing_name(each.rules.packing)));
  }
}

void describe_macro(const AnalyzedShader& shader, const File& file, TokenId word, Entity macro,
                    Hover& hover) {
  if (!macro.macro()) {
    add_fact(hover, format("{} is not defined here.", file.written().text(word)));
    return;
  }
  if (shader.place_of(declaration_of(shader, macro)).file == nullptr) {
    add_fact(hover, "The compiler's flags define it.");
  }
  if (!file.written()[word].directive) {
    const bool takes_arguments = shader.index().macros[macro.macro()].takes_arguments;
    hover.expansion = expansion_of(shader, file, word, takes_arguments);
    // It would only repeat the definition.
    if (hover.declaration == format("#define {} {}", file.written().text(word), hover.expansion)) {
      hover.expansion.clear();
    }
  }
}

// A word that no declaration stands behind, which the tokens around it must explain.
void describe_word(const glsl::Language& language, const WrittenText& written, TokenId word,
                   Hover& hover) {
  const std::string_view name = written.text(word);
  const TokenId before = written[word].previous;
  if (written.is(before, TokenKind::Dot)) {
    return;
  }
  hover.documentation = written.precedes_layout_name(before) ? BuiltinManual().layout_summary(name)
                                                             : type_summary(language, name);
  if (!hover.documentation.empty()) {
    hover.declaration = name;
  } else if (written.is(written[word].next, TokenKind::LeftParen)) {
    describe_builtin_function(language, name, hover);
  }
}

void describe_entity(const AnalyzedShader& shader, const File& file, TokenId word, Entity entity,
                     Hover& hover) {
  const std::string_view name = file.written().text(word);
  const glsl::Types& types = shader.types();
  const Span declaration = declaration_of(shader, entity);
  // What the language declares is described by its own tables, with a constant's value.
  if (declaration.begin || entity.kind == Entity::Kind::Member) {
    hover.declaration = declaration_text(shader, entity);
    hover.documentation = comment_of(shader, entity);
  }
  switch (entity.kind) {
    case Entity::Kind::Variable: {
      const glsl::TypeId type = types.without_arrays(shader.tree()[entity.variable()].type);
      if (types.is_block(type)) {
        describe_extent(shader, types[type].structure, hover);
      }
      break;
    }
    case Entity::Kind::Member:
      if (!name.starts_with("gl_")) {
        describe_member(shader, entity, hover);
      } else {
        hover.declaration.clear();
      }
      break;
    case Entity::Kind::Struct:
      describe_extent(shader, entity.structure(), hover);
      break;
    case Entity::Kind::Swizzle:
      hover.declaration = format("{} {}", shader.tree().type_name({entity.id}), name);
      break;
    case Entity::Kind::Macro:
      describe_macro(shader, file, word, entity, hover);
      break;
    case Entity::Kind::PredefinedMacro:
      describe_predefined_macro(shader.language(), name, hover);
      break;
    case Entity::Kind::MacroParameter:
      add_fact(hover, format("{} is a parameter of this macro.", name));
      break;
    case Entity::Kind::BuiltinFunction:
      describe_builtin_function(shader.language(), name, hover);
      break;
    case Entity::Kind::Unknown:
      describe_word(shader.language(), file.written(), word, hover);
      break;
    case Entity::Kind::Function:
      break;
  }
  if (!declaration.begin && name.starts_with("gl_")) {
    describe_builtin_value(shader.language(), name, hover);
  }
}

}  // namespace
}  // namespace ide

std::optional<Hover> hover(const Analysis& analysis, Cursor cursor) {
  const ide::Subject subject(analysis, cursor);
  const ide::TokenId word =
      subject ? subject.file->written().word_at(cursor.offset) : ide::TokenId{};
  if (!word) {
    return std::nullopt;
  }
  const std::vector<glsl::Entity> meanings = meanings_of(*subject.shader, *subject.file, word);
  Hover result = {.word = subject.file->written()[word].range()};
  ide::describe_entity(*subject.shader, *subject.file, word, meanings[0], result);
  if (result.declaration.empty() && result.facts.empty()) {
    return std::nullopt;
  }
  return result;
}

}  // namespace gliss
