#include "passes/opengl/legacy_outputs.h"

#include "ir/types.h"
#include "passes/variable_edits.h"

namespace gliss::passes {

using spirv::Decoration;

void place_legacy_outputs(ir::Module& module) {
  for (const Value output : variables_in(module, spirv::StorageClass::Output)) {
    const InterfaceRole role = module.interface.role(output);
    if (is_legacy_fragment_output(role)) {
      module.decorate(output, Decoration::Location, 0);
      if (role == InterfaceRole::SecondaryFragColor || role == InterfaceRole::SecondaryFragData) {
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
