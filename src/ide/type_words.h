// The keywords that name types: which there are, what each means, and how it constructs a value.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gliss/analysis.h"
#include "glsl/availability/language.h"
#include "glsl/types/type_keywords.h"

namespace gliss::ide {

struct TypeWord {
  std::string name;
  glsl::TypeKeyword type;
};

std::vector<TypeWord> available_types(const glsl::Language& language);

// A sentence on a vector or a matrix. Empty for any other word.
std::string type_summary(const glsl::Language& language, std::string_view word);

// The usual ones, of a vector or a matrix. Any other mix of parts would do as well.
std::vector<CallSignature> constructor_signatures(const glsl::Language& language,
                                                  std::string_view word);

}  // namespace gliss::ide
