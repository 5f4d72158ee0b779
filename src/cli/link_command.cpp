// gliss link [FLAGS] FILE... -o FOLDER

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/jobs/link_job.h"
#include "cli/text_flags.h"
#include "gliss/link.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage =
    R"(Compiles the stages of a program together, so that their locations and bindings agree.

Usage: gliss link [FLAGS] FILE... -o FOLDER

  gliss link --dialect=gl sky.vert sky.frag noise.frag -o sky

For each stage, FOLDER gets a module such as frag.spv and its reflection, frag.json. In the OpenGL
dialects it also gets program.json, for the program as a whole. Several files of one stage become
one module. With --emit, text such as frag.wgsl takes the place of each module. With -fsyntax-only,
the stages are only checked against each other. -MD writes a make rule to FOLDER/program.d.

It takes the flags of 'gliss --help' that say how to compile, and for OpenGL these:
)";

// Empty items are errors.
std::vector<std::string_view> split_at_commas(std::string_view list) {
  std::vector<std::string_view> items;
  for (size_t start = 0; start <= list.size(); start += items.back().size() + 1) {
    items.push_back(list.substr(start, list.find(',', start) - start));
    if (items.back().empty()) {
      fail("the list '{}' has an empty name", list);
    }
  }
  return items;
}

// NAME=LOCATION or NAME=LOCATION:INDEX, with commas between them.
void read_bound_locations(std::string_view list, std::vector<BoundLocation>& locations) {
  for (const std::string_view item : split_at_commas(list)) {
    const size_t equals = item.find('=');
    const std::string_view numbers =
        equals != std::string_view::npos ? item.substr(equals + 1) : "";
    const size_t colon = numbers.find(':');
    const std::optional<uint32_t> location = to_number(numbers.substr(0, colon));
    const std::optional<uint32_t> index =
        colon != std::string_view::npos ? to_number(numbers.substr(colon + 1)) : 0;
    if (equals == 0 || !location || !index) {
      fail("'{}' is not of the form NAME=LOCATION", item);
    }
    locations.push_back({std::string(item.substr(0, equals)), *location, *index});
  }
}

template <bool kIsSeparate>
void read_feedback(LinkOptions& options, std::string_view list) {
  FeedbackVaryings& feedback = options.feedback;
  if (!feedback.names.empty() && feedback.is_separate != kIsSeparate) {
    fail("'-fgl-feedback' and '-fgl-feedback-separate' cannot be used together");
  }
  feedback.is_separate = kIsSeparate;
  for (const std::string_view name : split_at_commas(list)) {
    feedback.names.emplace_back(name);
  }
}

// clang-format off
constexpr Flag<LinkOptions> kLinkFlags[] = {
    {{"-fgl-attrib-location=", Form::Joined, "NAME=N,...", "As glBindAttribLocation"},
     [](LinkOptions& options, std::string_view list) { read_bound_locations(list, options.attribute_locations); }},
    {{"-fgl-frag-data-location=", Form::Joined, "NAME=N[:INDEX],...", "As glBindFragDataLocationIndexed"},
     [](LinkOptions& options, std::string_view list) { read_bound_locations(list, options.frag_data_locations); }},
    {{"-fgl-feedback=", Form::Joined, "NAME,...", "As glTransformFeedbackVaryings, interleaved"}, read_feedback<false>},
    {{"-fgl-feedback-separate=", Form::Joined, "NAME,...", "The same, with a buffer for each name"}, read_feedback<true>},
};
// clang-format on

}  // namespace

void read_link_request(Arguments arguments, FileCache& files, Request& request) {
  LinkOptions link_options;
  const std::vector<std::string_view> others =
      take_flags<LinkOptions>(arguments, kLinkFlags, link_options);
  CompileCommand command = read_compile_flags(Arguments(others), files, request);
  if (command.listing == Listing::Help) {
    request.listing = std::string(kUsage) + describe_flags<LinkOptions>(kLinkFlags);
    return;
  }
  const bool only_checks = command.action == Action::Check;
  refuse_output_flags(command, "link", only_checks ? Action::Check : Action::Link);
  check_text_entry_point(command);
  if (command.inputs.empty()) {
    fail("no input files ('gliss link --help' shows how to use it)");
  }
  if (!only_checks && (command.output.empty() || command.output == "-")) {
    fail("'gliss link' needs '-o FOLDER'");
  }
  if (only_checks && command.dependencies.write_file) {
    fail("'-fsyntax-only' leaves 'gliss link' no output for the rule of '-MD'");
  }
  request.run.makes_folders = true;
  request.add(std::make_shared<LinkJob>(std::make_shared<CompileCommand>(std::move(command)),
                                        std::move(link_options)));
}

}  // namespace gliss::cli
