// An entity as a user would declare it. The text comes from the tree and not from the source, so it
// reads the same whether the declaration was written out, shared a line or came from a macro.
#pragma once

#include <string>
#include <string_view>

#include "ide/analyzed_shader.h"

namespace gliss::ide {

NameKind kind_of(const AnalyzedShader& shader, Entity entity);

// With its qualifiers, a constant's value, a struct's members or a macro's body.
std::string declaration_text(const AnalyzedShader& shader, Entity entity);
// For a list: a type, a signature, or the start of a macro's body.
std::string detail_text(const AnalyzedShader& shader, Entity entity);

// Of a function, of a struct's constructor, or of a macro that takes arguments.
CallSignature signature_of(const AnalyzedShader& shader, Entity entity);

// Builds the text of a signature, and notes where its parameters are.
class SignatureWriter {
 public:
  // `head` is all that stands before the parenthesis.
  explicit SignatureWriter(std::string_view head);

  void add(std::string_view parameter);
  // The parameters from here on can be left out.
  void begin_optional();
  CallSignature finish();

 private:
  CallSignature signature_;
  size_t open_brackets_ = 0;
};

// Cuts a text that is too long to show, at the start of a character.
std::string shortened(std::string text, size_t most_bytes);

}  // namespace gliss::ide
