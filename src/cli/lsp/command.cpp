// gliss lsp: the language server, on the standard input and output.

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/lsp/serve.h"
#include "cli/system/files.h"

namespace gliss::cli {
namespace {

struct ServerCommand {
  bool wants_help = false;
};

constexpr Flag<ServerCommand> kServerFlags[] = {
    {{"--stdio", Form::Switch, "", "Speak over the standard input and output, as it does anyway"},
     [](ServerCommand& /*command*/, std::string_view /*value*/) {}},
    {{"-h --help", Form::Switch, "", "Print this text"},
     [](ServerCommand& command, std::string_view /*value*/) { command.wants_help = true; }},
};

class StandardStreams final : public lsp::Channel {
 public:
  size_t read(std::span<char> bytes) override {
    return system::read(system::File::StandardInput, bytes).value_or(0);
  }

  void write(std::string_view bytes) override {
    try {
      print(bytes);
    } catch (const CommandError&) {
      // The client has gone, and the end of the input will follow.
    }
  }
};

}  // namespace

int run_lsp(Arguments arguments) {
  ServerCommand command;
  read_flags<ServerCommand>(arguments, kServerFlags, command, [](std::string_view word) {
    fail("'gliss lsp' takes no files, such as '{}': an editor starts it and names them", word);
  });
  if (command.wants_help) {
    print(
        "Usage: gliss lsp\n\n"
        "Serves an editor by the Language Server Protocol, with errors as you type, completion\n"
        "and more. A shader's flags come from gliss.json or compile_commands.json.\n\n" +
        describe_flags<ServerCommand>(kServerFlags));
    return 0;
  }
  StandardStreams streams;
  return lsp::serve(streams);
}

}  // namespace gliss::cli
