#include "ide/guesser.h"

#include <algorithm>
#include <optional>

#include "ide/builtins.h"
#include "ide/lookup.h"

namespace gliss::ide {
namespace {

bool may_be_swizzle(std::string_view name) {
  const auto is_made_of = [&](std::string_view letters) {
    return name.size() <= letters.size() && name.find_first_not_of(letters) == name.npos;
  };
  return is_made_of("xyzw") || is_made_of("rgba") || is_made_of("stpq");
}

// Whether it is in the parameter list or the body of a macro that has a parameter of its spelling.
bool is_macro_parameter(const WrittenText& written, const Directive& define, TokenId token) {
  const TokenId name = written[written[define.hash].next].next;
  const TokenId list = written[name].next;
  if (token == name || !written.is(list, TokenKind::LeftParen) ||
      written[list].begin != written[name].end) {
    return false;
  }
  for (TokenId each = written[list].next; written[each].opener == list; each = written[each].next) {
    if (written.text(each) == written.text(token)) {
      return true;
    }
  }
  return false;
}

}  // namespace

Guesser::Guesser(const AnalyzedShader& shader, const File& file, const Namesakes& namesakes)
    : shader_(shader),
      file_(file),
      written_(file.written()),
      name_(shader.names().find(namesakes.name)) {
  for (const Namesakes::Meaning& meaning : namesakes.meanings) {
    if (meaning.shader == &shader && meaning.entity.kind != Entity::Kind::Unknown) {
      entities_.push_back(meaning.entity);
    }
  }
  for (const glsl::NameBinding* binding : shader.bearers_of(name_).bindings) {
    if (is_meant(binding->entity)) {
      scopes_.push_back(binding->scope);
    }
  }
}

Verdict Guesser::judge(TokenId token) const {
  const Directive& directive = written_[written_[token].directive];
  const TokenId before = written_[token].previous;
  if (directive.tests_macros() || directive.name == "undef") {
    return before != directive.hash && means_a(Entity::Kind::Macro) ? Verdict::Yes : Verdict::No;
  }
  const bool is_pasted = written_.is(before, TokenKind::HashHash) ||
                         written_.is(written_[token].next, TokenKind::HashHash);
  if (directive.hash && (directive.name != "define" || before == directive.hash || is_pasted ||
                         is_macro_parameter(written_, directive, token))) {
    return Verdict::No;
  }
  if (written_.is(before, TokenKind::Dot)) {
    return judge_selection(before);
  }
  if (written_.precedes_layout_name(before)) {
    return Verdict::No;
  }
  return declares_member(token) ? judge_member_declaration(written_[token].opener)
                                : judge_plain_name(token);
}

bool Guesser::is_meant(Entity entity) const { return std::ranges::count(entities_, entity) != 0; }

bool Guesser::means_a(Entity::Kind kind) const {
  return std::ranges::count(entities_, kind, &Entity::kind) != 0;
}

bool Guesser::has_meant_member(glsl::StructId owner) const {
  const std::optional<uint32_t> member =
      owner ? shader_.types().find_member(owner, name_) : std::nullopt;
  return member && is_meant(Entity::of(owner, *member));
}

bool Guesser::declares_member(TokenId token) const {
  const TokenKind after = written_[written_[token].next].kind;
  return written_.opens_members(written_[token].opener) && !means_a(Entity::Kind::Struct) &&
         (after == TokenKind::Semicolon || after == TokenKind::Comma ||
          after == TokenKind::LeftBracket);
}

// Be it before the declaration, where another branch of a conditional may declare the same name.
bool Guesser::is_in_own_scope(Location at) const {
  const auto scope = std::ranges::find_if(
      scopes_, [&](Id<glsl::IndexedScope> each) { return is_in_scope(shader_, each, at); });
  if (scope == scopes_.end()) {
    return false;
  }
  // Of two scopes that hold one place, the one that was entered later lies inside.
  const glsl::NameBinding* visible = find_binding(shader_, name_, at);
  return visible == nullptr || is_meant(visible->entity) || visible->scope.index <= scope->index;
}

Verdict Guesser::judge_selection(TokenId dot) const {
  if (!means_a(Entity::Kind::Member)) {
    return Verdict::No;
  }
  const glsl::Types& types = shader_.types();
  if (const glsl::TypeId base = type_ending_at(shader_, file_, written_[dot].previous)) {
    return has_meant_member(types[base].structure) ? Verdict::Yes : Verdict::No;
  }
  bool has_rival = may_be_swizzle(shader_.names()[name_]);
  for (const glsl::StructId other : types.struct_ids()) {
    has_rival = has_rival || (types.find_member(other, name_) && !has_meant_member(other));
  }
  return has_rival ? Verdict::Doubtful : Verdict::Yes;
}

Verdict Guesser::judge_member_declaration(TokenId brace) const {
  // Another form of the same struct or block.
  const TokenId owner = written_[brace].previous;
  for (const Entity entity : entities_) {
    if (entity.kind == Entity::Kind::Member &&
        shader_.names()[shader_.types()[entity.structure()].name] == written_.text(owner)) {
      return Verdict::Yes;
    }
  }
  // The members of a block without an instance are used like globals.
  const bool declares_globals =
      written_.text(written_[owner].previous) != "struct" &&
      written_.is(written_[written_[brace].partner].next, TokenKind::Semicolon);
  if (declares_globals) {
    return std::ranges::count(scopes_, Id<glsl::IndexedScope>{}) != 0 ? Verdict::Yes : Verdict::No;
  }
  // A rival that only inactive code has: a `.name` there may select either.
  return means_a(Entity::Kind::Member) && written_[brace].is_inactive ? Verdict::Doubtful
                                                                      : Verdict::No;
}

Verdict Guesser::judge_plain_name(TokenId token) const {
  if (means_a(Entity::Kind::Macro)) {
    return Verdict::Yes;
  }
  if (!is_in_own_scope(shader_.location_of(file_, written_[token].begin))) {
    return Verdict::No;
  }
  // Only the arguments' types could tell an overload from the built-in of its name.
  const bool may_be_builtin = written_.is(written_[token].next, TokenKind::LeftParen) &&
                              !builtin_rows(written_.text(token)).empty();
  if (may_be_builtin) {
    return means_a(Entity::Kind::Function) ? Verdict::Doubtful : Verdict::No;
  }
  return Verdict::Yes;
}

}  // namespace gliss::ide
