// The functions of gliss.h that write WGSL, GLSL or ESSL.

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "c_api/call_support.h"
#include "gliss/names.h"

namespace gliss::c_api {
namespace {

// Calls `fill` with the options for text, unless an argument fails the result.
template <typename Fill>
gliss_result* make_text_result(const char* language, bool has_stages, const gliss_options* given,
                               const Fill& fill) {
  return make_result([&](gliss_result& result) {
    const std::optional<TextLanguage> found =
        find_text_language(language != nullptr ? language : "");
    if (!found || !has_stages) {
      refuse_request(
          result, "",
          found ? "a stage is not a gliss_stage"
                : "the language is not wgsl, glsl330, glsl400 to glsl460, or essl300 to essl320");
      return;
    }
    TextOptions options;
    if (given != nullptr) {
      options = given->translating;
      options.specializations = given->optimizing.specializations;
      options.strip_names = given->compiling.strip_names;
    }
    options.language = *found;
    options.reflect = true;
    fill(options, result);
  });
}

void take_text(TextResult translated, gliss_result& result) {
  result.add_diagnostics(translated);
  result.add_included_files(translated.included_files);
  if (translated.succeeded()) {
    result.set_translation(std::move(translated.output));
  }
}

ModuleOptions module_options(const gliss_options* given, gliss_stage stage) {
  if (given == nullptr) {
    return {.stage = decode(stage)};
  }
  const CompileOptions& options = given->compiling;
  return {.entry_point = given->optimizing.entry_point,
          .stage = decode(stage),
          .is_for_opengl = !options.target.is_vulkan(),
          .optimization = options.optimization,
          .preserve_bindings = options.bindings.preserve,
          .invert_y = options.invert_y,
          .clamp_indices = options.clamp_indices,
          .zero_initialize = options.zero_initialize,
          .warnings = options.warnings};
}

}  // namespace
}  // namespace gliss::c_api

using namespace gliss;
using namespace gliss::c_api;

gliss_result* gliss_translate(const gliss_source* source, const char* language,
                              const gliss_options* options) {
  return make_text_result(language, is_stage(source->stage), options,
                          [&](const TextOptions& text, gliss_result& result) {
                            if (options != nullptr && options->linking.has_gl_names()) {
                              refuse_request(
                                  result, view_of(*source).name,
                                  "locations and transform feedback by name need a link");
                              return;
                            }
                            Settings settings(options);
                            settings.options.stage = decode(source->stage);
                            settings.options.fallback_stage = stage_of_path(view_of(*source).name);
                            take_text(to_text(view_of(*source), settings.options, text), result);
                          });
}

gliss_result* gliss_translate_module(const uint32_t* words, size_t count, gliss_stage stage,
                                     const char* language, const gliss_options* options) {
  return make_text_result(
      language, is_stage(stage), options, [&](const TextOptions& text, gliss_result& result) {
        take_text(to_text(std::span(words, count), module_options(options, stage), text), result);
      });
}

gliss_result* gliss_link_to_text(const gliss_source* sources, size_t count, const char* language,
                                 const gliss_options* options) {
  bool has_stages = true;
  for (const gliss_source& source : std::span(sources, count)) {
    has_stages &= is_stage(source.stage);
  }
  return make_text_result(
      language, has_stages, options, [&](const TextOptions& text, gliss_result& result) {
        std::vector<LinkInput> inputs;
        for (const gliss_source& source : std::span(sources, count)) {
          inputs.push_back({view_of(source), decode(source.stage)});
        }
        Settings settings(options);
        LinkTextResult linked = link_to_text(inputs, settings.options, link_options(options), text);
        result.add_diagnostics(linked);
        result.add_included_files(linked.included_files);
        for (TextStage& stage : linked.stages) {
          gliss_result& part = *result.stages.emplace_back(std::make_unique<gliss_result>());
          part.succeeded = true;
          part.set_translation(std::move(stage));
        }
        if (linked.program) {
          result.add_reflection(*linked.program);
        }
      });
}

gliss_result* gliss_to_text(const gliss_result* program, gliss_stage stage, const char* language,
                            const gliss_options* options) {
  const bool has_stage = is_stage(stage) && stage != GLISS_STAGE_AUTO;
  return make_text_result(
      language, has_stage, options, [&](const TextOptions& text, gliss_result& result) {
        take_text(to_text(program != nullptr ? program->program : Program(), *decode(stage), text),
                  result);
      });
}
