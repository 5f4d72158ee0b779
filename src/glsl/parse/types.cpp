// Qualifiers, types, and the members of structs and blocks.

#include <utility>

#include "base/platform.h"
#include "base/small_vector.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/declarations/type_arguments.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/blocks.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/suggestions.h"
#include "glsl/check/undeclared.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

void parse_layout(Parser& parser, WrittenQualifiers& written) {
  Tokens& tokens = parser.tokens;
  begin_layout_qualifier(parser.context, written, tokens.advance().span);
  tokens.expect(TokenKind::LeftParen);
  do {
    if (!tokens.at(TokenKind::Identifier)) {
      tokens.fail("the name of a layout");
    }
    const Token name = tokens.advance();
    LayoutArgument argument = {name.name, name.span};
    if (tokens.accept(TokenKind::Equal)) {
      argument.value = parse_conditional(parser);
    }
    written.layout.push_back(argument);
  } while (tokens.accept(TokenKind::Comma));
  tokens.expect(TokenKind::RightParen);
}

void parse_subroutine(Parser& parser, WrittenQualifiers& written) {
  Tokens& tokens = parser.tokens;
  const Span keyword = tokens.advance().span;
  written.span = written.empty() ? keyword : written.span.through(keyword);
  written.subroutine.emplace();
  if (tokens.accept(TokenKind::LeftParen)) {
    do {
      written.subroutine->push_back(parse_type(parser).type);
    } while (tokens.accept(TokenKind::Comma));
    tokens.expect(TokenKind::RightParen);
  }
}

// `vec3 v` and `layout(...)` cannot be anything but a declaration, whatever the first word is.
bool wakes_in_declaration(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if ((!tokens.at(WordKind::Name) && !tokens.at(WordKind::Reserved)) ||
      parser.context.scopes.find(tokens.current().name).kind != Symbol::Kind::None) {
    return false;
  }
  const TokenKind following = tokens.peek().kind;
  const bool has_arguments = following == TokenKind::LeftParen || following == TokenKind::Less;
  return (following == TokenKind::Identifier ||
          (has_arguments && parser.context.scopes.is_global())) &&
         tokens.wake_dormant_word();
}

GLISS_NOINLINE TypeId parse_type_arguments(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const NestedType nested(parser);
  const Token keyword = tokens.advance();
  TypeArguments arguments;
  SmallVector<ExprId> values;
  tokens.expect(TokenKind::Less);
  do {
    if (values.empty() && !arguments.component && at_type(parser) &&
        (tokens.at(WordKind::SpirvType) || tokens.peek().kind != TokenKind::LeftParen)) {
      arguments.component = parse_type(parser).type;
    } else {
      values.push_back(parse_type_argument(parser));
    }
  } while (tokens.accept(TokenKind::Comma));
  arguments.span = keyword.span.through(tokens.expect(TokenKind::Greater).span);
  arguments.values = values;
  return make_parameterized_type(parser.context,
                                 *find_type_keyword(parser.context.text(keyword.name)), arguments);
}

GLISS_NOINLINE TypeId parse_struct(Parser& parser) {
  Tokens& tokens = parser.tokens;
  Token name = {.span = tokens.advance().span};
  if (!tokens.at(TokenKind::LeftBrace)) {
    name = tokens.expect_name();
  }
  const WrittenMembers members = parse_members(parser);
  return declare_struct(parser.context, name.name, name.span, members);
}

void report_unknown_type(Context& context, const Token& name) {
  const std::string_view text = context.text(name.name);
  const Symbol symbol = context.scopes.find(name.name);
  if (symbol.kind == Symbol::Kind::Poisoned) {
    return;
  }
  if (symbol.kind != Symbol::Kind::None) {
    // GLSL 4.60 section 4.2: the innermost declaration of a name hides a type of that name.
    context.error(name.span, "not-a-type"_diag, "'{}' is not a type here", text)
        .note(symbol.span, "it is declared here");
    return;
  }
  Suggestion suggestion(text);
  for (const StructId structure : context.types.struct_ids()) {
    suggestion.consider(context.text(context.types[structure].name));
  }
  for (const std::string_view common : common_type_names()) {
    suggestion.consider(common);
  }
  report_undeclared_name(context, name.name, name.span, "unknown-type"_diag, "unknown type",
                         suggestion);
}

TypeId parse_type_name(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if (!at_type(parser)) {
    tokens.wake_dormant_word();
  }
  const Word word = tokens.word();
  switch (word.kind) {
    case WordKind::Type:
      tokens.advance();
      return word.type;
    case WordKind::TypeWithArguments:
      return parse_type_arguments(parser);
    case WordKind::Unsigned:
      tokens.advance();
      if (tokens.word().type != parser.context.types.scalar(ScalarType::Int)) {
        tokens.fail("'int'");
      }
      tokens.advance();
      return parser.context.types.scalar(ScalarType::Uint);
    case WordKind::Struct:
      return parse_struct(parser);
    case WordKind::SpirvType:
      return parse_spirv_type(parser);
    default:
      break;
  }
  if (!tokens.at(WordKind::Name)) {
    tokens.fail("a type");
  }
  const Token name = tokens.advance();
  note_use(parser.context, name);
  const Symbol symbol = parser.context.scopes.find(name.name);
  if (symbol.kind != Symbol::Kind::Type) {
    report_unknown_type(parser.context, name);
    if (!tokens.at(TokenKind::Identifier) && !tokens.at(TokenKind::LeftBracket) &&
        !tokens.at(TokenKind::Comma) && !tokens.at(TokenKind::RightParen)) {
      throw SyntaxError{};
    }
  }
  return symbol.type;
}

// `layout(buffer_reference) buffer { ... }` as the type of a member.
bool at_inline_reference(const Parser& parser, const WrittenQualifiers& written) {
  return parser.tokens.at(TokenKind::LeftBrace) &&
         parser.context.language.is_enabled(Ext::EXT_structured_descriptor_heap) &&
         has_layout_argument(parser.context, written, "buffer_reference");
}

// Takes the qualifiers for the block, and leaves none for the member.
GLISS_NOINLINE WrittenType parse_inline_reference(Parser& parser, WrittenQualifiers& written) {
  const Span span = written.span;
  WrittenQualifiers of_block = std::exchange(written, {});
  WrittenBlock inline_block = {.span = span, .members = parse_members(parser)};
  const StructId block = declare_block(parser.context, of_block, inline_block);
  return {.type = parser.context.types.reference(block), .span = span};
}

void parse_member_declaration(Parser& parser, WrittenMembers& members) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  WrittenQualifiers own = parse_qualifiers(parser);
  if (!own.empty() || members.qualifiers.empty() || !members.qualifiers.back().empty()) {
    members.qualifiers.push_back(std::move(own));
  }
  WrittenQualifiers& qualifiers = members.qualifiers.back();
  const WrittenType written = at_inline_reference(parser, qualifiers)
                                  ? parse_inline_reference(parser, qualifiers)
                                  : parse_type(parser);
  const bool may_nest = !context.language.is_es() && context.language.version() == 110;
  if (written.defines_struct && !may_nest) {
    // GLSL 4.60 sections 4.1.8 and 4.3.9: a member's type is already defined. Only GLSL 1.10 nests
    // definitions.
    context.error(written.span, "struct-defined-in-struct"_diag,
                  "a struct cannot be defined inside a struct or a block");
  }
  do {
    const Token name = tokens.expect_name();
    members.entries.push_back({members.qualifiers.size() - 1,
                               {name.name, name.span, parse_array_of(parser, written.type)}});
  } while (tokens.accept(TokenKind::Comma));
  tokens.expect_semicolon();
}

}  // namespace

bool at_type(const Parser& parser) {
  const Tokens& tokens = parser.tokens;
  return tokens.word().starts_type() ||
         (tokens.at(WordKind::Name) &&
          parser.context.scopes.find(tokens.current().name).kind == Symbol::Kind::Type);
}

bool at_dormant_constructor(Parser& parser) {
  // ESSL 1.00's texture2D() and Vulkan's texture2D are spelt alike.
  return !is_builtin_function(parser.context, parser.tokens.current().name) &&
         !parser.context.text(parser.tokens.current().name).starts_with("texture") &&
         parser.tokens.wake_dormant_word();
}

WrittenQualifiers parse_qualifiers(Parser& parser) {
  Tokens& tokens = parser.tokens;
  WrittenQualifiers written;
  while (tokens.word().starts_qualifier() ||
         (wakes_in_declaration(parser) && tokens.word().starts_qualifier())) {
    if (tokens.at(WordKind::Qualifier)) {
      add_qualifier(parser.context, written, *tokens.word().qualifier, tokens.current().span);
      tokens.advance();
    } else if (tokens.at(WordKind::Layout)) {
      parse_layout(parser, written);
    } else if (tokens.at(WordKind::Subroutine)) {
      parse_subroutine(parser, written);
    } else {
      parse_spirv_qualifier(parser, written);
    }
  }
  return written;
}

WrittenType parse_type(Parser& parser) {
  Tokens& tokens = parser.tokens;
  WrittenType written = {.span = tokens.current().span,
                         .defines_struct = tokens.at(WordKind::Struct)};
  written.type = parse_type_name(parser);
  if (tokens.at(TokenKind::LeftBracket)) {
    // The first versions put the brackets only after the name.
    parser.context.require(since(120, 300) | Ext::ThreeDL_array_objects, tokens.current().span,
                           "a length after a type");
    written.type = parse_array_of(parser, written.type);
  }
  written.span = written.span.through(tokens.previous());
  return written;
}

std::optional<SmallVector<Extent, 4>> parse_lengths(Parser& parser) {
  Tokens& tokens = parser.tokens;
  SmallVector<Extent, 4> lengths;
  bool is_sound = true;
  while (tokens.accept(TokenKind::LeftBracket)) {
    const NestedType nested(parser);
    const std::optional<Extent> length =
        tokens.at(TokenKind::RightBracket)
            ? Extent{}
            : make_extent(parser.context, parse_conditional(parser), 1, "an array's size");
    tokens.expect(TokenKind::RightBracket);
    lengths.push_back(length.value_or(Extent{1}));
    is_sound = is_sound && length;
  }
  return is_sound ? std::optional(lengths) : std::nullopt;
}

TypeId parse_array_of(Parser& parser, TypeId element) {
  if (!parser.tokens.at(TokenKind::LeftBracket)) {
    return element;
  }
  const Span open = parser.tokens.current().span;
  const std::optional<SmallVector<Extent, 4>> lengths = parse_lengths(parser);
  return lengths && element ? make_array_type(parser.context, element, *lengths,
                                              open.through(parser.tokens.previous()))
                            : TypeId{};
}

WrittenMembers parse_members(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const NestedType nested(parser);
  constexpr size_t kUsualCount = 4;
  WrittenMembers members;
  members.qualifiers.reserve(kUsualCount);
  members.entries.reserve(4 * kUsualCount);
  tokens.expect(TokenKind::LeftBrace);
  if (tokens.at(TokenKind::RightBrace)) {
    // GLSL 4.60 section 4.1.8: a struct has at least one member.
    parser.context.error(tokens.current().span, "no-members"_diag,
                         "a struct or block needs at least one member");
  }
  while (!tokens.at(TokenKind::RightBrace) && !tokens.at(TokenKind::EndOfInput)) {
    try {
      parse_member_declaration(parser, members);
    } catch (const SyntaxError&) {
      tokens.skip_statement();
    }
  }
  tokens.expect(TokenKind::RightBrace);
  return members;
}

}  // namespace gliss::glsl
