// Writes the overloads of built-in functions as the specification does, with `genFType` and
// `gsampler2D` for whole families.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "gliss/analysis.h"
#include "glsl/builtins/functions.h"
#include "glsl/types/types.h"
#include "ide/builtin_manual.h"

namespace gliss::ide {

class BuiltinSignatures {
 public:
  BuiltinSignatures(const glsl::Language& language, const BuiltinManual& manual);

  struct Overload {
    CallSignature signature;
    // Of a texture or image function, the type of its first parameter, with float texels.
    std::optional<glsl::Type> image;
  };

  // Those of the available rows, or of all if none is.
  std::vector<Overload> of(std::string_view name);

 private:
  void add_row(const glsl::BuiltinFunction& function, std::vector<Overload>& overloads);
  Overload image_overload(const glsl::BuiltinFunction& function, glsl::TypeId image);
  CallSignature signature_for(const glsl::BuiltinFunction& function, ScalarType scalar);
  std::string pattern_text(const glsl::TypePattern& pattern, glsl::Shapes shapes,
                           ScalarType generic);
  std::string type_text(glsl::TypeId type) const;

  const glsl::Language& language_;
  const BuiltinManual& manual_;
  Names no_names_;
  glsl::Types types_;
  // The image types that the language has, with float texels.
  std::vector<glsl::TypeId> images_;
};

}  // namespace gliss::ide
