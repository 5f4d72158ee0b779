#include "gliss/link.h"

#include <utility>

#include "base/dialects.h"
#include "driver/linked_program.h"

namespace gliss {

LinkResult link(std::span<const LinkInput> inputs, const CompileOptions& options,
                const LinkOptions& link_options) {
  LinkResult result;
  Outcome outcome;
  driver::Session session(options.warnings);
  session.run(inputs.empty() ? "" : inputs.front().source.name, outcome, [&] {
    CompileOptions each = options;
    each.keep_uncalled |= link_options.keep_uncalled;
    driver::LinkedProgram program(link_options);
    for (const LinkInput& input : inputs) {
      program.add(driver::require_stage(session, driver::find_stage(input, options), input.source),
                  {input.source, &each});
    }
    program.check(session);
    result.stages = driver::build_once(session, program, driver::Reflects::Yes);
    if (is_for_opengl(options.dialect) && !result.stages.empty()) {
      result.program = program.describe(result.stages);
    }
  });
  result.diagnostics = std::move(outcome.diagnostics);
  result.included_files = std::move(outcome.included_files);
  if (!result.succeeded()) {
    result.stages.clear();
    result.program.reset();
  }
  return result;
}

}  // namespace gliss
