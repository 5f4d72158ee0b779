// The index by places in the text: what each written name stands for.
#pragma once

#include <span>

#include "ide/analyzed_shader.h"

namespace gliss::ide {

// In order. It includes macros' parameters, which the front end never meets as names.
std::span<const Mention> mentions_in(const AnalyzedShader& shader, const File& file);

// There are several if the token is read several times, and means something else in each.
std::span<const Mention> mentions_at(const AnalyzedShader& shader, const File& file, TokenId token);

// The name that declares the entity; of a function, that of its definition if it has one. It is
// empty for what the language declares.
Span declaration_of(const AnalyzedShader& shader, Entity entity);

}  // namespace gliss::ide
