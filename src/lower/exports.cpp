#include "lower/exports.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "lower/functions.h"

namespace gliss::lower {
namespace {

void export_as(ir::Module& module, Value function, std::string_view name) {
  std::vector<ir::Operand> operands(name.size() / sizeof(ir::Operand) + 1);
  std::copy(name.begin(), name.end(), reinterpret_cast<char*>(operands.data()));
  operands.push_back(ir::literal(spirv::LinkageType::Export));
  module.decorate(function, spirv::Decoration::LinkageAttributes, operands);
}

}  // namespace

void export_functions(Context& context) {
  const glsl::Shader& shader = context.shader;
  context.module.declare(spirv::Capability::Linkage);
  for (const glsl::FunctionId id : shader.functions.ids()) {
    if (shader[id].body) {
      export_as(context.module, function_value(context, id), shader.names[shader[id].name]);
    }
  }
  lower_pending_functions(context);
}

}  // namespace gliss::lower
