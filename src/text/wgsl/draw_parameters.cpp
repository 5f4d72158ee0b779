// WebGPU does not tell a shader its draw's base vertex, first instance or index. Slang subtracts
// the first two from every vertex's and instance's index, and they are nearly always 0. So each
// becomes a private variable, which the printer starts from an override.
#include <optional>
#include <vector>

#include "ir/decorations.h"
#include "passes/variable_edits.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

std::optional<TextHostValue::Meaning> host_meaning(std::optional<spirv::BuiltIn> builtin) {
  if (builtin == spirv::BuiltIn::BaseInstance) {
    return TextHostValue::Meaning::FirstInstance;
  }
  if (builtin == spirv::BuiltIn::BaseVertex) {
    return TextHostValue::Meaning::BaseVertex;
  }
  if (builtin == spirv::BuiltIn::DrawIndex) {
    return TextHostValue::Meaning::DrawIndex;
  }
  return std::nullopt;
}

}  // namespace

void detach_draw_parameters(Context& context) {
  std::vector<Value> variables;
  for (const Value input : passes::variables_in(context.module, StorageClass::Input)) {
    if (const auto meaning = host_meaning(ir::built_in(context.module, input))) {
      context.draw_parameters[input.index] = *meaning;
      variables.push_back(input);
    }
  }
  if (!variables.empty()) {
    passes::make_private(context.module, variables);
  }
}

}  // namespace gliss::text::wgsl
