#include "passes/select_entry_point.h"

#include <algorithm>
#include <string>
#include <vector>

#include "passes/optimize/context.h"
#include "passes/optimize/remove_dead_globals.h"

namespace gliss::passes {
namespace {

[[noreturn]] void report_missing(const ir::Module& module, std::string_view name,
                                 Diagnostics& diagnostics) {
  constexpr size_t kMaxListed = 20;
  std::string names;
  for (const ir::EntryPoint& entry :
       std::span(module.entry_points).first(std::min(kMaxListed, module.entry_points.size()))) {
    names += format("{}'{}'", names.empty() ? "" : ", ", entry.name);
  }
  diagnostics.fatal({}, "entry-point-unknown"_diag, "the module has no entry point '{}': it has {}",
                    name, names);
}

}  // namespace

void select_entry_point(ir::Module& module, std::string_view name, Diagnostics& diagnostics) {
  const auto is_other = [&](const ir::EntryPoint& entry) { return entry.name != name; };
  if (std::ranges::all_of(module.entry_points, is_other)) {
    report_missing(module, name, diagnostics);
  }
  if (std::erase_if(module.entry_points, is_other) == 0) {
    return;
  }
  Context context(module, {});
  remove_dead_functions(context);
  ir::ValueSet listed(context.scratch);
  for (const ir::EntryPoint& entry : module.entry_points) {
    for (const Value variable : entry.interface) {
      listed.add(variable);
    }
  }
  for (const Value variable : unused_variables(context)) {
    if (!listed.has(variable)) {
      module.erase(variable);
    }
  }
}

}  // namespace gliss::passes
