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

void broadcast_frag_color(ir::Module& module, uint32_t draw_buffers) {
  const Value color = find_variable(module, spirv::StorageClass::Output, InterfaceRole::FragColor);
  // Dual-source blending works with one draw buffer only.
  if (!color ||
      find_variable(module, spirv::StorageClass::Output, InterfaceRole::SecondaryFragColor)) {
    return;
  }
  ir::Builder builder(module);
  ir::InterfaceVariable record = *module.interface.find(color);
  for (uint32_t location = 1; location < draw_buffers; ++location) {
    const Value copy = module.clone(color);
    module.insert_after(record.variable, copy);
    module.decorate(copy, Decoration::Location, location);
    record.variable = copy;
    module.interface.add(record);
    // In a fragment shader, that is at each return from the entry point.
    at_each_vertex(builder, [&] { builder.store(copy, builder.load(color)); });
  }
}

}  // namespace gliss::passes
