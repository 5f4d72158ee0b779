// Struct declarations (GLSL 4.60 section 4.1.8).
#pragma once

#include <span>
#include <vector>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/variables.h"

namespace gliss::glsl {

// What stands between the braces of a struct or a block.
struct WrittenMembers {
  struct Entry {
    // Indexes `qualifiers`, which the names of one declaration share, as does a run without any.
    size_t qualifiers = 0;
    Declarator declarator;
  };

  std::vector<WrittenQualifiers> qualifiers;
  std::vector<Entry> entries;
};

TypeId declare_struct(Context& context, Name name, Span span, const WrittenMembers& members);

// Reports a repeated name, a void member or too many members, and otherwise adds it.
void add_member(Context& context, StructId owner, const Member& member);

}  // namespace gliss::glsl
