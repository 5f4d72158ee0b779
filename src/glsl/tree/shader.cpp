#include "glsl/tree/shader.h"

#include <algorithm>

#include "glsl/types/type_names.h"

namespace gliss::glsl {

Shader::Shader(Names& name_table, Language& source_language, size_t source_bytes)
    : names(name_table), language(source_language) {
  // Room for what such a text usually holds, which spares copying and page faults as it is read.
  constexpr size_t kBytesPerExpr = 8;
  const size_t count = std::clamp<size_t>(source_bytes / kBytesPerExpr, 512, 1 << 20);
  exprs.reserve(count);
  expr_lists.reserve(count);
  lane_pool.reserve(count / 2);
  stmts.reserve(count / 8);
  variables.reserve(count / 16);
  // Keeps 0 free to mean "no value" in Expr::first_lane.
  constexpr eval::Lane kUnused[] = {0};
  lane_pool.add(kUnused);
}

std::string Shader::type_name(TypeId type) const { return glsl::type_name(types, names, type); }

bool is_passed_through(const Types& types, const Variable& variable) {
  const auto is_marked = [&](const auto& declared) {
    return types[declared.qualifiers.layout].flags.has(LayoutFlag::Passthrough);
  };
  return is_marked(variable) ||
         std::ranges::any_of(types.members(types.without_arrays(variable.type)), is_marked);
}

void report_errors_of(const Shader& shader, Phase phase, Diagnostics& diagnostics) {
  for (const auto& [due, report] : shader.later_errors) {
    if (due == phase) {
      diagnostics.error(report.span, report.name, "{}", report.message).notes = report.notes;
    }
  }
}

}  // namespace gliss::glsl
