// The combinations of macros that `--vary` asks for. They are numbered like the readings of an
// odometer: the last macro changes fastest.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/options.h"

namespace gliss::cli {

// A job's outputs wait in memory until all of them have compiled.
inline constexpr size_t kMaxVariants = 16'384;

struct VariedMacro {
  std::string name;
  std::vector<std::string> values;
  // For `#ifdef`: its values are "0", which leaves it undefined, and "1".
  bool is_switch = false;

  // Whether the pattern has {NAME}.
  bool is_in(std::string_view pattern) const;
};

class Variants {
 public:
  // "NAME=a,b,c", or "NAME" for a switch. Throws CommandError.
  void add(std::string_view text);

  bool empty() const { return macros_.empty(); }
  const std::vector<VariedMacro>& macros() const { return macros_; }
  // 1 if nothing varies.
  size_t count() const { return count_; }
  // For each macro, the position of its value.
  std::vector<size_t> choices(size_t variant) const;

  void define(size_t variant, std::vector<Macro>& macros) const;
  // Puts the value in place of each {NAME}.
  std::string expand(std::string_view pattern, size_t variant) const;
  // Leaves out each {NAME}.
  std::string without_macros(std::string_view pattern) const;
  // ".{A}.{B}", with each macro that the pattern lacks.
  std::string missing_from(std::string_view pattern) const;
  // Fails for a {NAME} that does not vary, or whose values would add folders to the path.
  void check_pattern(std::string_view pattern) const;

  // The values, as in "4_float".
  std::string label(size_t variant) const;
  // As in "in the 3 variants with RADIUS=2". The numbers must be in order.
  std::string describe(std::span<const size_t> variants) const;

 private:
  // `chosen` is as choices() gives it, or empty to put nothing.
  std::string substitute(std::string_view pattern, std::span<const size_t> chosen) const;

  std::vector<VariedMacro> macros_;
  size_t count_ = 1;
};

}  // namespace gliss::cli
