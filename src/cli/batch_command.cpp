// gliss batch [-j N] JOBS

#include <algorithm>
#include <deque>
#include <filesystem>
#include <vector>

#include "base/byte_order_mark.h"
#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/job_pool.h"
#include "cli/json.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage = R"(Usage: gliss batch [FLAGS] JOBS

Runs many compile commands in one process. Each file is read once, messages come in the order of
the commands, and the outputs are those of single runs. Commands must not depend on each other.

JOBS, or with '-' the standard input, is either of:
  - A command a line, quoted as for a shell, with or without 'gliss' or 'glslc' at its start.
    '#' starts a comment.
  - A compile_commands.json. Entries for programs other than gliss and glslc are passed over.

)";

struct State {
  Arguments& arguments;
  uint32_t threads = 0;
  bool wants_help = false;
};

constexpr Flag<State> kFlags[] = {
    {{"-j", Form::Either, "N", "Use N threads; the default is one on each core"},
     [](State& state, std::string_view count) {
       state.threads = read_number(state.arguments, count);
     }},
    {{"-h --help", Form::Switch, "", "Print this text"},
     [](State& state, std::string_view) { state.wants_help = true; }},
};

// Splits at spaces as a POSIX shell does, with its quotes and backslashes but no expansions.
std::vector<std::string> split_command(std::string_view line) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (size_t i = 0; i < line.size(); ++i) {
    const char byte = line[i];
    if (quote == 0 && (byte == ' ' || byte == '\t')) {
      is_in_word = false;
      continue;
    }
    if (!is_in_word && byte == '#') {
      break;
    }
    if (!is_in_word) {
      words.emplace_back();
      is_in_word = true;
    }
    const char following = i + 1 < line.size() ? line[i + 1] : '\0';
    const bool escapes = quote == 0 || (quote == '"' && (following == '"' || following == '\\'));
    if (byte == '\\' && following == '\0' && quote == 0) {
      fail("a command must be on one line, but this ends in a backslash");
    }
    if (byte == '\\' && escapes) {
      words.back() += line[++i];
    } else if (quote == 0 && (byte == '"' || byte == '\'')) {
      quote = byte;
    } else if (quote != 0 && byte == quote) {
      quote = 0;
    } else {
      words.back() += byte;
    }
  }
  if (quote != 0) {
    fail("the quote {} is never closed", quote);
  }
  return words;
}

bool starts_with_compiler(std::span<const std::string> words) {
  const std::filesystem::path name =
      words.empty() ? "" : std::filesystem::path(words.front()).filename();
  return (name == "gliss" || name == "glslc" || name == "gliss.exe" || name == "glslc.exe") &&
         !words.front().starts_with('-');
}

// As in `ccache glslc ...` or `cd shaders && glslc ...`.
bool runs_compiler_indirectly(std::span<const std::string> words) {
  for (size_t index = 1; index < words.size(); ++index) {
    const bool starts_command =
        index == 1 || words[index - 1] == "&&" || words[index - 1].ends_with(';');
    if (starts_command && starts_with_compiler(words.subspan(index))) {
      return true;
    }
  }
  return false;
}

// All commands are read before any runs, so a mistake in one leaves no outputs behind.
class Batch {
 public:
  Batch(const std::string& path, std::string_view text) {
    text = without_byte_order_mark(text);
    if (text.find('\0') != std::string_view::npos) {
      fail("'{}' is not UTF-8 text: it is binary, or its encoding is UTF-16", path);
    }
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string_view::npos && text[first] == '[') {
      read_database(path, text);
    } else {
      read_lines(path, text);
    }
  }

  std::span<const Job> jobs() const { return jobs_; }

 private:
  void read_lines(std::string_view path, std::string_view text) {
    for (size_t number = 1; !text.empty(); ++number) {
      const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
      text.remove_prefix(line.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
      const std::string origin = gliss::format("line {} of '{}'", number, path);
      try {
        if (const std::vector<std::string> words = split_command(line); !words.empty()) {
          add(words, "", origin);
        }
      } catch (const CommandError& error) {
        fail("{}: {}", origin, error.message);
      }
    }
  }

  void read_database(std::string_view path, std::string_view text) {
    size_t number = 0;
    for (const DatabaseEntry& entry : read_compilation_database(path, text)) {
      const std::string origin = gliss::format("entry {} of '{}'", ++number, path);
      try {
        const std::vector<std::string> words =
            entry.arguments.empty() ? split_command(entry.command) : entry.arguments;
        if (starts_with_compiler(words)) {
          add(words, (std::filesystem::path(path).parent_path() / entry.directory).string(),
              origin);
        } else if (runs_compiler_indirectly(words)) {
          fail("a batch has no shell, so the compiler must be the command's first word");
        }
      } catch (const CommandError& error) {
        fail("{}: {}", origin, error.message);
      }
    }
    if (number != 0 && commands_.empty()) {
      fail("no entry of '{}' runs gliss or glslc", path);
    }
  }

  void add(std::span<const std::string> words, std::string working_folder,
           const std::string& origin) {
    const std::vector<std::string_view> arguments(
        words.begin() + (starts_with_compiler(words) ? 1 : 0), words.end());
    CompileCommand& command = commands_.emplace_back();
    command.search.working_folder = std::move(working_folder);
    read_compile_flags(Arguments(arguments), command);
    if (command.listing != Listing::None) {
      fail("a batch can only compile, and this command asks for information");
    }
    if (command.threads != 1) {
      fail("'-j' belongs to the whole batch, not to one of its commands");
    }
    check_compile_command(command);
    for (const Input& input : command.inputs) {
      jobs_.push_back({&command, &input, origin});
    }
  }

  std::deque<CompileCommand> commands_;
  std::vector<Job> jobs_;
};

}  // namespace

int run_batch(Arguments arguments) {
  State state{arguments};
  std::vector<std::string> paths;
  read_flags<State>(arguments, kFlags, state,
                    [&](std::string_view path) { paths.emplace_back(path); });
  if (state.wants_help) {
    print(std::string(kUsage) + describe_flags<State>(kFlags));
    return 0;
  }
  if (paths.size() != 1) {
    fail("'gliss batch' needs one file of jobs");
  }
  const Batch batch(paths.front(), read_file(paths.front()));
  return run_jobs(batch.jobs(), state.threads) ? 0 : 1;
}

}  // namespace gliss::cli
