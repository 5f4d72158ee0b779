// One shader as glslang's interfaces see it: setters, then one reading of its text. A client's
// object and each program that it joins share it, so they can be destroyed in any order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compat/glslang_shared/defaults.h"
#include "compat/glslang_shared/settings.h"
#include "gliss/program.h"

namespace gliss::compat {

// The strings of a source, joined.
class SourceText {
 public:
  void add(std::string_view name, std::string_view text);

  Source source() const { return {first_name_, text_}; }
  const std::vector<SourceString>& later_strings() const { return later_strings_; }

 private:
  std::string text_;
  std::string first_name_;
  std::vector<SourceString> later_strings_;
  bool has_first_ = false;
};

class Shader {
 public:
  explicit Shader(CompileOptions options = glslang_options()) : options_(std::move(options)) {}

  // For the setters that only store a value.
  CompileOptions& change() {
    ++revision_;
    return options_;
  }
  // Setters cannot fail, so the reason waits for the next step. It must be a literal.
  void refuse(std::string_view reason) {
    ++revision_;
    refusal_ = reason;
  }
  void set_entry_point(std::string_view name);
  void set_source_entry_point(std::string_view name);
  // Preprocessing does this in glslang, and programs then look for "main" in the module.
  void drop_entry_point();
  // 0 leaves the source's own.
  void override_version(int version);
  // Takes a glslang_resource_type_t.
  void shift_bindings(int kind, uint32_t base, std::optional<uint32_t> set);

  // These two replace the log, and ask the includer only while they run.
  std::optional<std::string> preprocess(const SourceText& text, const ParseSettings& settings,
                                        Includer& includer);
  bool parse(const SourceText& text, const ParseSettings& settings, Includer& includer);
  // For the command, whose flags have given all the options.
  const Unit& check(const Source& source, Includer& includer);

  // Grows with each change that a linked program would have to follow.
  uint64_t revision() const { return revision_; }
  std::string_view refusal() const { return refusal_; }
  const CompileOptions& options() const { return options_; }
  // These two say how it was last read.
  std::optional<Stage> stage() const { return unit_.stage; }
  bool is_plain_opengl() const { return is_plain_opengl_; }
  // With what the setters have said since it was read.
  Unit unit(bool applies_shifts) const;

  std::string log;
  // What debug information calls the source, if not its own name.
  std::string source_file;

 private:
  std::optional<CompileOptions> options_for(const SourceText& text, const ParseSettings& settings,
                                            Includer& includer);
  void write_log(const Result& result, int messages);

  CompileOptions options_;
  bool has_source_entry_point_ = false;
  std::string dropped_entry_point_;
  std::string_view refusal_;
  Unit unit_;
  bool is_plain_opengl_ = false;
  uint64_t revision_ = 0;
};

}  // namespace gliss::compat
