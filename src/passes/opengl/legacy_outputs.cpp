#include "passes/opengl/legacy_outputs.h"

#include "ir/types.h"
#include "passes/variable_edits.h"

namespace gliss::passes {

using spirv::Decoration;

void place_legacy_outputs(ir::Module& module) {
  for (const Value output : variables_in(module, spirv::StorageClass::Output)) {
    const std::string_view name = module.name(output);
    const bool is_secondary = name.starts_with("gl_SecondaryFrag");
    if (is_secondary || name == "gl_FragColor" || name == "gl_FragData") {
      module.decorate(output, Decoration::Location, 0);
      if (is_secondary) {
        module.decorate(output, Decoration::Index, 1);
      }
      // A device may have fewer attachments than gl_MaxDrawBuffers.
      if (ir::is_array(module, ir::stored_type(module, output))) {
        if (const std::optional<uint32_t> length = used_length(module, output, 0)) {
          set_length(module, output, 0, *length);
        }
      }
    }
  }
}

}  // namespace gliss::passes
