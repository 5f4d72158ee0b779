#include "glsl/tree/shader.h"

#include "glsl/types/type_names.h"

namespace gliss::glsl {

Shader::Shader(Names& name_table, Language& source_language)
    : names(name_table), language(source_language) {
  // Room for a small shader, which then never pays for growing. Pages that stay unused cost
  // nothing.
  constexpr size_t kUsualCount = 512;
  exprs.reserve(kUsualCount);
  expr_lists.reserve(kUsualCount);
  lane_pool.reserve(kUsualCount);
  stmts.reserve(kUsualCount / 4);
  variables.reserve(kUsualCount / 8);
  // Keeps 0 free to mean "no value" in Expr::first_lane.
  constexpr eval::Lane kUnused[] = {0};
  lane_pool.add(kUnused);
}

std::string Shader::type_name(TypeId type) const { return glsl::type_name(types, names, type); }

}  // namespace gliss::glsl
