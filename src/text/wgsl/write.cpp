// The back end as a list of steps: refuse what WGSL lacks, rewrite until all that is left can be
// spelled, and print.
#include "text/wgsl/write.h"

#include <string_view>

#include "passes/legalize/forward_handles.h"
#include "passes/legalize/match_signedness.h"
#include "passes/legalize/plain_forms.h"
#include "text/common/memory_use.h"
#include "text/wgsl/printer.h"
#include "text/wgsl/steps.h"

namespace gliss::text {

std::string write_wgsl(Translation& translation) {
  ir::Module& module = translation.module;
  wgsl::Context context(translation);
  const auto run = [&](passes::PassName name, void (*step)(wgsl::Context&)) {
    translation.run(name, module, [&] { step(context); });
  };
  erase_uncalled_functions(module);
  // While each instruction is still the one that the source wrote.
  wgsl::check_support(context);
  translation.run("forward-handles", module, [&] {
    passes::forward_handles(module, [&](Value where, std::string_view feature) {
      context.refuse(where, "wgsl-type"_diag, "WGSL has no {}", feature);
    });
  });
  translation.run("use-plain-forms", module, [&] { passes::use_plain_forms(module); });
  // Early, so that the steps below see the constants that are fixed, and the operations on others.
  run("wgsl-overrides", wgsl::settle_overrides);
  // Afterwards, every use of a global variable can be traced to it.
  run("wgsl-pointers", wgsl::restrict_pointer_arguments);
  run("wgsl-resources", wgsl::split_resources);
  // These three go by the ways that the resources are used.
  run("wgsl-textures", wgsl::simplify_texture_accesses);
  run("wgsl-barriers", wgsl::merge_barriers);
  run("wgsl-memory", wgsl::lay_out_memory);
  // After the textures, since reading a subpass input needs gl_FragCoord.
  run("wgsl-interface", wgsl::flatten_interface);
  // After every step that adds arithmetic.
  translation.run("match-signedness", module, [&] { passes::match_signedness(module); });
  // After the others, since any of them may make an operation on constants.
  run("wgsl-early-values", wgsl::defer_early_values);
  // Last, since the module cannot be verified afterwards.
  wgsl::simplify_arguments(context);

  Code code = recover_code(module, context.entry, wgsl::syntax_for(context));
  wgsl::complete_behaviors(context, code);
  wgsl::prove_uniformity(context, code);
  return wgsl::print_module(context, code);
}

}  // namespace gliss::text
