#include "lower/lower.h"

#include <optional>
#include <utility>

#include "base/self_checks.h"
#include "glsl/tree/memory_model.h"
#include "lower/context.h"
#include "lower/debug/describer.h"
#include "lower/debug/source_info.h"
#include "lower/entry_point.h"
#include "lower/exports.h"
#include "lower/functions.h"
#include "lower/interface.h"
#include "lower/requirements.h"
#include "lower/types.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

void lower_entry_point(Context& context) {
  ir::EntryPoint entry = describe_entry_point(context);
  entry.interface = declare_interface(context);
  lower_pending_functions(context);
  if (context.options.keep_uncalled) {
    lower_uncalled_functions(context);
  }
  note_static_uses(context);
  // Reading gl_SampleID turns on sample shading, even if the optimiser then removes the read.
  for (const Value variable : context.builtin_variables) {
    entry.interface.push_back(variable);
  }
  context.module.entry_points.push_back(std::move(entry));
}

void lower_module(Context& context) {
  describe_source(context);
  declare_requirements(context);
  if (context.options.export_functions) {
    export_functions(context);
  } else {
    lower_entry_point(context);
  }
  complete_reference_types(context);
}

}  // namespace

ir::Module lower(const glsl::Shader& shader, const CompileOptions& options,
                 const SourceMap& sources, Diagnostics& diagnostics, Records records) {
  ir::Module module(shader.language.target().spirv_version());
  if (glsl::reason_for_vulkan_memory_model(shader, glsl::kept_functions(options))) {
    module.memory_model = spirv::MemoryModel::Vulkan;
  }
  Context context(shader, options, sources, diagnostics, module);
  context.notes_positions =
      options.debug_info != DebugInfo::None || records == Records::InterfaceAndSpans;
  std::optional<Describer> describer;
  if (options.debug_info >= DebugInfo::NonSemantic) {
    context.describer = &describer.emplace(context);
  }
  lower_module(context);
  if (records != Records::None || kChecksItself) {
    describe_interface(context);
  }
  if (kChecksItself && !diagnostics.has_errors()) {
    assert_same_sizes(context);
  }
  return module;
}

}  // namespace gliss::lower
