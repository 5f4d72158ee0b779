// The functions of gliss.h that do the work.

#include <memory>
#include <utility>

#include "c_api/call_support.h"
#include "gliss/assembly.h"
#include "gliss/link.h"
#include "gliss/names.h"

namespace gliss::c_api {
namespace {

// Fails the result if the source cannot be compiled as asked.
bool check_request(const gliss_source& source, const gliss_options* options, gliss_result& result) {
  const std::string_view name = view_of(source).name;
  if (!is_stage(source.stage)) {
    refuse_request(result, name, "the source's stage is not a gliss_stage");
  } else if (options != nullptr && !options->optimizing.specializations.empty()) {
    refuse_request(result, name,
                   "only gliss_optimize takes options with gliss_options_specialize, besides the "
                   "calls that write text");
  } else if (options != nullptr &&
             (!options->translating.placements.empty() || options->translating.keep_coordinates)) {
    refuse_request(result, name, "places and KEEP_COORDINATES are for the calls that write text");
  } else {
    return true;
  }
  return false;
}

template <typename Fill>
gliss_result* make_source_result(const gliss_source& source, const gliss_options* options,
                                 const Fill& fill) {
  return make_result([&](gliss_result& result) {
    if (check_request(source, options, result)) {
      Settings settings(options);
      settings.options.stage = decode(source.stage);
      settings.options.fallback_stage = stage_of_path(view_of(source).name);
      fill(view_of(source), settings.options, result);
    }
  });
}

// For the calls that make a module without a link.
template <typename Fill>
gliss_result* make_unlinked_result(const gliss_source& source, const gliss_options* options,
                                   const Fill& fill) {
  if (options == nullptr || !options->linking.has_gl_names()) {
    return make_source_result(source, options, fill);
  }
  return make_result([&](gliss_result& result) {
    refuse_request(result, view_of(source).name,
                   "locations and transform feedback by name need gliss_link or gliss_link_units");
  });
}

void take_module(CompileResult& compiled, gliss_result& result) {
  result.add_diagnostics(compiled);
  result.add_included_files(compiled.included_files);
  result.set_module(std::move(compiled.words), compiled.stage);
}

void take_reflection(ReflectResult reflected, gliss_result& result) {
  take_module(reflected, result);
  if (reflected.succeeded()) {
    result.add_reflection(reflected.reflection);
  }
}

void take_program(LinkResult linked, gliss_result& result) {
  result.add_diagnostics(linked);
  result.add_included_files(linked.included_files);
  for (LinkedStage& stage : linked.stages) {
    gliss_result& part = *result.stages.emplace_back(std::make_unique<gliss_result>());
    part.succeeded = true;
    part.set_module(std::move(stage.words), stage.stage);
    part.add_reflection(stage.reflection);
  }
  if (linked.program) {
    result.add_reflection(*linked.program);
  }
}

std::optional<OutputOptions> output_options(const gliss_options* given) {
  if (given == nullptr) {
    return std::nullopt;
  }
  return OutputOptions{given->compiling.optimization, given->compiling.debug_info,
                       given->compiling.strip_names};
}

// Calls `write`, which is to_spirv() or reflect(), for one stage of a result's program.
template <typename Write>
gliss_result* make_stage_result(const gliss_result* linked, gliss_stage stage,
                                const gliss_options* given, const Write& write) {
  return make_result([&](gliss_result& result) {
    const std::optional<OutputOptions> output = output_options(given);
    // An empty program has none of the stages, which is the error that a bad argument should give.
    const std::optional<Stage> decoded = is_stage(stage) ? decode(stage) : std::nullopt;
    const Program none;
    write(linked != nullptr && decoded ? linked->program : none, decoded.value_or(Stage::Vertex),
          output, result);
  });
}

OptimizeOptions optimize_options(const gliss_options* given) {
  if (given == nullptr) {
    return {};
  }
  OptimizeOptions options = given->optimizing;
  options.strip_debug_info = given->compiling.strip_names;
  options.preserve_bindings = given->compiling.bindings.preserve;
  options.clamp_indices = given->compiling.clamp_indices;
  options.zero_initialize = given->compiling.zero_initialize;
  return options;
}

}  // namespace
}  // namespace gliss::c_api

using namespace gliss;
using namespace gliss::c_api;

const char* gliss_version() { return library_version().data(); }

gliss_result* gliss_compile(const gliss_source* source, const gliss_options* options) {
  return make_unlinked_result(
      *source, options,
      [](const Source& text, const CompileOptions& settings, gliss_result& result) {
        CompileResult compiled = compile(text, settings);
        take_module(compiled, result);
      });
}

gliss_result* gliss_preprocess(const gliss_source* source, const gliss_options* options) {
  return make_source_result(
      *source, options,
      [](const Source& text, const CompileOptions& settings, gliss_result& result) {
        PreprocessResult preprocessed = preprocess(text, settings);
        result.add_diagnostics(preprocessed);
        result.add_included_files(preprocessed.included_files);
        result.text = std::move(preprocessed.text);
      });
}

gliss_result* gliss_compile_and_reflect(const gliss_source* source, const gliss_options* options) {
  return make_unlinked_result(
      *source, options,
      [](const Source& text, const CompileOptions& settings, gliss_result& result) {
        take_reflection(reflect(text, settings), result);
      });
}

gliss_result* gliss_link(const gliss_source* sources, size_t count, const gliss_options* options) {
  return make_result([&](gliss_result& result) {
    std::vector<LinkInput> inputs;
    for (const gliss_source& source : std::span(sources, count)) {
      if (!check_request(source, options, result)) {
        return;
      }
      inputs.push_back({view_of(source), decode(source.stage)});
    }
    Settings settings(options);
    take_program(gliss::link(inputs, settings.options, link_options(options)), result);
  });
}

gliss_result* gliss_check(const gliss_source* source, const gliss_options* options) {
  return make_source_result(
      *source, options,
      [](const Source& text, const CompileOptions& settings, gliss_result& result) {
        result.unit = check(text, settings);
        result.add_diagnostics(result.unit);
        result.add_included_files(result.unit.included_files);
      });
}

gliss_result* gliss_link_units(const gliss_result* const* units, size_t count,
                               const gliss_options* options) {
  return make_result([&](gliss_result& result) {
    std::vector<Unit> checked;
    for (const gliss_result* unit : std::span(units, count)) {
      checked.push_back(unit != nullptr ? unit->unit : Unit());
    }
    result.program = link_units(checked, link_options(options));
    result.add_diagnostics(result.program);
  });
}

gliss_result* gliss_to_spirv(const gliss_result* program, gliss_stage stage,
                             const gliss_options* options) {
  return make_stage_result(
      program, stage, options,
      [](const Program& linked, Stage which, const auto& output, gliss_result& result) {
        CompileResult compiled = to_spirv(linked, which, output);
        take_module(compiled, result);
      });
}

gliss_result* gliss_reflect_stage(const gliss_result* program, gliss_stage stage,
                                  const gliss_options* options) {
  return make_stage_result(
      program, stage, options,
      [](const Program& linked, Stage which, const auto& output, gliss_result& result) {
        take_reflection(reflect(linked, which, output), result);
      });
}

gliss_result* gliss_reflect_program(const gliss_result* program, const gliss_options* options) {
  return make_result([&](gliss_result& result) {
    const ProgramReflectResult reflected =
        reflect_program(program != nullptr ? program->program : Program(), output_options(options));
    result.add_diagnostics(reflected);
    if (reflected.succeeded()) {
      result.add_reflection(reflected.reflection);
    }
  });
}

gliss_result* gliss_reflect(const uint32_t* words, size_t count) {
  return make_result(
      [&](gliss_result& result) { take_reflection(reflect(std::span(words, count)), result); });
}

gliss_result* gliss_optimize(const uint32_t* words, size_t count, const gliss_options* options) {
  return make_result([&](gliss_result& result) {
    OptimizeResult optimized = optimize({words, count}, optimize_options(options));
    result.add_diagnostics(optimized);
    result.set_module(std::move(optimized.words), std::nullopt);
  });
}

gliss_result* gliss_disassemble(const uint32_t* words, size_t count) {
  return make_result([&](gliss_result& result) {
    DisassembleResult assembly = disassemble({words, count});
    result.add_diagnostics(assembly);
    result.text = std::move(assembly.text);
  });
}
