// The overloads of the call around the cursor. The call is found from its brackets, since it is
// seldom whole while its arguments are being typed.

#include <algorithm>
#include <utility>

#include "ide/builtin_signatures.h"
#include "ide/builtins.h"
#include "ide/comments.h"
#include "ide/describe.h"
#include "ide/lookup.h"
#include "ide/type_words.h"

namespace gliss {
namespace ide {
namespace {

struct OpenCall {
  TokenId callee;
  size_t argument = 0;
  // The last token of the first argument, if the cursor is past it.
  TokenId first_argument_end;
};

OpenCall call_opened_by(const WrittenText& written, TokenId parenthesis, size_t offset) {
  OpenCall call = {written[parenthesis].previous};
  for (TokenId token = written[parenthesis].next; token && written[token].begin < offset;
       token = written[token].next) {
    if (written.is(token, TokenKind::Comma) && written[token].opener == parenthesis &&
        call.argument++ == 0) {
      call.first_argument_end = written[token].previous;
    }
  }
  return call;
}

void add_declared(const AnalyzedShader& shader, Entity callee, SignatureHelp& help) {
  help.signatures.push_back(signature_of(shader, callee));
  help.signatures.back().documentation = comment_of(shader, callee);
}

void add_overloads(const AnalyzedShader& shader, glsl::FunctionId chosen, SignatureHelp& help) {
  constexpr size_t kMostOverloads = 100;
  const glsl::Shader& tree = shader.tree();
  for (const glsl::FunctionId function : tree.functions.ids()) {
    if (function == chosen) {
      help.active_signature = help.signatures.size();
    }
    if (function == chosen ||
        (tree[function].name == tree[chosen].name && help.signatures.size() < kMostOverloads)) {
      add_declared(shader, Entity::of(function), help);
    }
  }
}

// Of a texture function, only the overloads for the texture that has been typed.
void add_builtins(const AnalyzedShader& shader, const File& file, const OpenCall& call,
                  SignatureHelp& help) {
  const std::string_view name = file.written().text(call.callee);
  if (builtin_rows(name).empty()) {
    help.signatures = constructor_signatures(shader.language(), name);
    return;
  }
  const BuiltinManual manual;
  std::vector<BuiltinSignatures::Overload> overloads =
      BuiltinSignatures(shader.language(), manual).of(name);
  const glsl::Type& first = shader.types()[type_ending_at(shader, file, call.first_argument_end)];
  const auto is_for_other = [&](const BuiltinSignatures::Overload& overload) {
    return !overload.image || overload.image->kind != first.kind ||
           overload.image->image != first.image;
  };
  if (!std::ranges::all_of(overloads, is_for_other)) {
    std::erase_if(overloads, is_for_other);
  }
  for (BuiltinSignatures::Overload& overload : overloads) {
    overload.signature.documentation = manual.summary(name);
    help.signatures.push_back(std::move(overload.signature));
  }
}

SignatureHelp help_for(const AnalyzedShader& shader, const File& file, const OpenCall& call) {
  SignatureHelp help = {.active_parameter = call.argument};
  const Entity callee = meanings_of(shader, file, call.callee)[0];
  if (callee.kind == Entity::Kind::Function) {
    add_overloads(shader, callee.function(), help);
  } else if (callee.kind == Entity::Kind::Struct ||
             (callee.kind == Entity::Kind::Macro &&
              shader.index().macros[callee.macro()].takes_arguments)) {
    add_declared(shader, callee, help);
  } else {
    add_builtins(shader, file, call, help);
  }
  const auto takes_argument = [&](const CallSignature& signature) {
    return signature.parameters.size() > call.argument;
  };
  const auto fitting = std::ranges::find_if(help.signatures, takes_argument);
  if (fitting != help.signatures.end() && !takes_argument(help.signatures[help.active_signature])) {
    help.active_signature = static_cast<size_t>(fitting - help.signatures.begin());
  }
  return help;
}

}  // namespace
}  // namespace ide

std::optional<SignatureHelp> signature_help(const Analysis& analysis, Cursor cursor) {
  // Brackets that belong to no call, such as those of a subscript, are passed over this many times.
  constexpr int kMostLevels = 16;
  const ide::Subject subject(analysis, cursor);
  if (!subject) {
    return std::nullopt;
  }
  const ide::WrittenText& written = subject.file->written();
  ide::TokenId bracket = written.opener_after(written.token_before(cursor.offset));
  for (int level = 0; level < kMostLevels && bracket; ++level) {
    if (written.is(bracket, ide::TokenKind::LeftParen) &&
        written.is(written[bracket].previous, ide::TokenKind::Identifier)) {
      SignatureHelp help = ide::help_for(*subject.shader, *subject.file,
                                         ide::call_opened_by(written, bracket, cursor.offset));
      if (!help.signatures.empty()) {
        return help;
      }
    }
    bracket = written[bracket].opener;
  }
  return std::nullopt;
}

}  // namespace gliss
