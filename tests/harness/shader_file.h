// A shader test file and the expectations in its comments. tests/README.md has the notation.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gliss/stage.h"
#include "gliss/text.h"
#include "support/run.h"

namespace gliss::test {

// One that the compiler printed, or one that a file expects; `text` is then a part of it.
struct Message {
  std::string severity;
  // Empty for the test file itself.
  std::string file;
  // 0 for a message about a whole file.
  int line = 0;
  std::string text;
  // The diagnostic's stable name. A note has none.
  std::string name;
};

struct Pattern {
  std::string regex;
  // How often it must match. Without a count, at least once.
  std::optional<int> count;
};

struct Value {
  enum class Kind : uint8_t { Integer, Float, Any };
  Kind kind = Kind::Any;
  uint32_t bits = 0;
};

// One stage of a file.
struct Section {
  Stage stage = Stage::Compute;
  std::string extension;
  // For a file of several stages: its text with the other stages' lines left empty.
  std::optional<std::string> text;
};

struct ShaderFile {
  std::vector<Section> sections;
  // The flags of each run.
  std::vector<std::vector<std::string>> runs;
  std::vector<Message> messages;
  std::vector<Pattern> patterns;
  // All but its modules.
  RunRequest request;
  std::vector<Value> words;
  std::vector<Value> color;
  // Whose text must give on OpenGL what the modules give on lavapipe.
  std::vector<TextLanguage> opengl_languages;
};

// Whether a file with this extension, given without its dot, is a test.
bool is_test_extension(const std::string& extension);

// Throws std::runtime_error for a malformed expectation.
ShaderFile parse_shader_file(const std::string& text, const std::string& extension);

}  // namespace gliss::test
