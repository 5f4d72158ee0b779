// The stable name of a diagnostic, written as a literal where the diagnostic is reported.
//
// A name stands for one rule, whatever the wording of its message. Editors and scripts key on it,
// so a released name does not change. tests/unit/project/diagnostic_names_test.cpp finds each name
// by its suffix, and fails unless some test expects it.
#pragma once

#include <cstddef>
#include <string_view>

namespace gliss {

struct DiagnosticName {
  const char* text = "";
};

consteval DiagnosticName operator""_diag(const char* text, size_t length) {
  const std::string_view name(text, length);
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != name.npos) {
    throw "a diagnostic's name is lower-case words joined by hyphens";
  }
  return {text};
}

}  // namespace gliss
