// Finds all that must keep one spelling: every written name that stands for the same thing as the
// one under the cursor.
//
// "The same" reaches further than one declaration. A token in a macro's body, or in a file that is
// read twice or by two shaders, may stand for several things, and then ties them together. All
// definitions of one macro count as one.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ide/analyzed_shader.h"

namespace gliss::ide {

struct Namesakes {
  struct Meaning {
    const AnalyzedShader* shader = nullptr;
    Entity entity;
  };

  // A token that no shader read, and that only its spelling and its surroundings speak for.
  struct Guess {
    FileRange range;
    // Inactive, or in the body of a macro. The rest lie in arguments that a macro drops, or in
    // statements with errors.
    bool is_dormant = false;
    // It may as well be a member of some other struct.
    bool is_doubtful = false;
  };

  std::string_view name;
  ByteRange word;
  std::vector<Meaning> meanings;
  // In order.
  std::vector<Reference> references;
  std::vector<Guess> guesses;
  // One of the names is made by `##`, or comes from the options.
  bool is_pasted = false;
  bool is_in_options = false;
};

// Absent unless the cursor is on an identifier in a file that one of the shaders reads.
std::optional<Namesakes> find_namesakes(std::span<const Analysis> shaders, Cursor cursor);

// The unread tokens that would join the namesakes if those were spelt `name`.
std::vector<Namesakes::Guess> find_guesses(std::span<const Analysis> shaders,
                                           const Namesakes& namesakes, std::string_view name);

// By file, and then by offset.
bool comes_first(const FileRange& first, const FileRange& second);

}  // namespace gliss::ide
