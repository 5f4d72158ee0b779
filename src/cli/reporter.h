// Diagnostics and the command's own errors, in the form that the user chose.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gliss/diagnostic.h"

namespace gliss::cli {

enum class DiagnosticFormat : uint8_t {
  Text,
  // On a terminal as Text, and otherwise in the one-line shape that glslc's clients read.
  Glslc,
  Json,
};

enum class ColorMode : uint8_t { Auto, Always, Never };

struct Reporter {
  std::string_view program = "gliss";
  DiagnosticFormat format = DiagnosticFormat::Text;
  ColorMode color = ColorMode::Auto;

  // An error of the command, to stand among those of a shader.
  Diagnostic own_error(std::string message) const;

  // Each gives text for the error stream.
  std::string describe(std::span<const Diagnostic> diagnostics) const;
  std::string describe_error(std::string message) const;
  std::string describe_note(std::string message) const;
};

}  // namespace gliss::cli
