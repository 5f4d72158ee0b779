// Command lines, read by a table of flags that is also the text of --help.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/error.h"

namespace gliss::cli {

// The arguments that have not been read yet.
class Arguments {
 public:
  explicit Arguments(std::span<const std::string_view> words) : words_(words) {}

  bool empty() const { return words_.empty(); }
  // Empty at the end.
  std::string_view peek() const { return empty() ? std::string_view() : words_.front(); }
  std::string_view next();
  // Fails, naming the flag that is being read, if there is no further argument.
  std::string_view value();

  std::string_view flag() const { return flag_; }
  void start_flag(std::string_view flag) { flag_ = flag; }

 private:
  std::span<const std::string_view> words_;
  std::string_view flag_;
};

// Where a flag's value stands.
enum class Form : uint8_t {
  // -c
  Switch,
  // -std=VALUE; the name includes any '='.
  Joined,
  // -MF VALUE
  Separate,
  // -oVALUE or -o VALUE
  Either,
};

constexpr uint64_t initial_bit(char initial) { return uint64_t{1} << (initial & 63); }

// A bit for the byte after the first dash of each name.
constexpr uint64_t initials_of(std::string_view names) {
  uint64_t bits = 0;
  for (size_t at = 1; at < names.size(); ++at) {
    bits |= at == 1 || names[at - 2] == ' ' ? initial_bit(names[at]) : 0;
  }
  return bits;
}

struct FlagSyntax {
  // Synonyms are separated by spaces. A row without names is a heading in the help.
  std::string_view names;
  Form form = Form::Switch;
  std::string_view value_name;
  // A row without help is not listed.
  std::string_view help;
  // Most rows differ from a word right after its dash, and a batch may have thousands of words.
  uint64_t initials = initials_of(names);

  // How many bytes of `word` name this flag; 0 if it is another.
  size_t match(std::string_view word) const {
    return word.size() > 1 && (initials & initial_bit(word[1])) != 0 ? match_names(word) : 0;
  }
  size_t match_names(std::string_view word) const;
  std::string help_line() const;
};

template <typename State>
struct Flag {
  FlagSyntax syntax;
  void (*apply)(State& state, std::string_view value) = nullptr;
};

// Applies each flag in turn, and calls `add_input` for the other arguments and for "-".
// Of the flags that match a word, the one with the longest name counts.
template <typename State, typename AddInput>
void read_flags(Arguments& arguments, std::span<const Flag<State>> flags, State& state,
                const AddInput& add_input) {
  while (!arguments.empty()) {
    const std::string_view word = arguments.next();
    if (!word.starts_with('-') || word == "-") {
      add_input(word);
      continue;
    }
    const Flag<State>* best = nullptr;
    size_t length = 0;
    for (const Flag<State>& flag : flags) {
      if (const size_t matched = flag.syntax.match(word); matched > length) {
        best = &flag;
        length = matched;
      }
    }
    if (best == nullptr) {
      fail("unknown flag '{}' (--help lists the flags)", word);
    }
    arguments.start_flag(word);
    const Form form = best->syntax.form;
    const bool is_separate =
        form == Form::Separate || (form == Form::Either && length == word.size());
    best->apply(state, is_separate ? arguments.value() : word.substr(length));
  }
}

// For a subcommand that adds flags of the Joined form to those of another table. Applies them, and
// gives the other arguments.
template <typename State>
std::vector<std::string_view> take_flags(Arguments arguments, std::span<const Flag<State>> flags,
                                         State& state) {
  std::vector<std::string_view> others;
  while (!arguments.empty()) {
    others.push_back(arguments.next());
    for (const Flag<State>& flag : flags) {
      if (const size_t length = flag.syntax.match(others.back())) {
        flag.apply(state, others.back().substr(length));
        others.pop_back();
        break;
      }
    }
  }
  return others;
}

template <typename State>
std::string describe_flags(std::span<const Flag<State>> flags) {
  std::string text;
  for (const Flag<State>& flag : flags) {
    text += flag.syntax.help_line();
  }
  return text;
}

template <typename T>
struct Choice {
  std::string_view name;
  T value;
};

// Fails with the list of names if `name` is not among them. `what` is a noun, such as "target".
// A Row is a Choice, or another struct with a `name` and a `value`.
template <typename Row, size_t Size>
auto choose(const Row (&choices)[Size], std::string_view name, std::string_view what) {
  for (const Row& choice : choices) {
    if (choice.name == name) {
      return choice.value;
    }
  }
  std::string names;
  for (const Row& choice : choices) {
    names.append(names.empty() ? "" : ", ").append(choice.name);
  }
  fail("unknown {} '{}': use one of {}", what, name, names);
}

// Decimal, or hexadecimal after "0x".
std::optional<uint32_t> to_number(std::string_view text);
// The same, but fails with the name of the flag that is being read.
uint32_t read_number(const Arguments& arguments, std::string_view text);
// Fails likewise for an empty one, which a script's unset variable gives.
std::string read_path(const Arguments& arguments, std::string_view text);

}  // namespace gliss::cli
