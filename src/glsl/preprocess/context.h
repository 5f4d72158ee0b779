#pragma once

#include "base/diagnostics.h"
#include "base/names.h"
#include "base/source_map.h"
#include "glsl/availability/language.h"

namespace gliss::glsl {

class Index;

// What every part of the preprocessor works on.
struct PreprocessContext {
  SourceMap& sources;
  Names& names;
  Diagnostics& diagnostics;
  Language& language;
  // Null unless an editor asks.
  Index* index = nullptr;
};

}  // namespace gliss::glsl
