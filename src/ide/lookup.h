// What a name means at a place in the text. Where the parser has read the name, the index says.
// Elsewhere the answer is a guess from the scopes and from the tokens around it.
#pragma once

#include <string_view>
#include <vector>

#include "ide/analyzed_shader.h"

namespace gliss::ide {

// One for each name, the latest declaration first.
std::vector<glsl::NameBinding> visible_bindings(const AnalyzedShader& shader, Location at);
// Null if no declaration of the name reaches there.
const glsl::NameBinding* find_binding(const AnalyzedShader& shader, Name name, Location at);
// Whether the place is in the scope, be it before the declaration.
bool is_in_scope(const AnalyzedShader& shader, Id<glsl::IndexedScope> scope, Location at);

std::vector<Id<glsl::IndexedMacro>> visible_macros(const AnalyzedShader& shader, Location at);

// The type of what stands before a `.`, or null.
glsl::TypeId type_before(const AnalyzedShader& shader, const File& file, TokenId dot);
// The type of a name with any members and subscripts, given its last token, or null.
glsl::TypeId type_ending_at(const AnalyzedShader& shader, const File& file, TokenId last);

// What the identifier stands for. It is Unknown, and not empty, if nothing is known.
std::vector<Entity> meanings_of(const AnalyzedShader& shader, const File& file, TokenId word);

}  // namespace gliss::ide
