#include "glsl/link/redeclared_builtins.h"

#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/stage_modes.h"
#include "glsl/tree/interface.h"

namespace gliss::glsl {

// GLSL 4.60 sections 4.4.1.3, 4.4.2.4 and 7.5: if one file redeclares `gl_FragCoord`,
// `gl_FragDepth` or a built-in block, each that uses it does so too, and in the same way.
void RedeclaredBuiltins::compare(Context& context, std::string_view name, Storage storage,
                                 const Form& form) {
  const Form& first = first_forms_.try_emplace({name, storage}, form).first->second;
  if (first.redeclaration == form.redeclaration) {
    return;
  }
  context
      .error(form.span, "link-redeclaration-mismatch"_diag, "'{}' is redeclared {}", name,
             first.redeclaration && form.redeclaration
                 ? "differently in another file"
                 : "in one file, so each file that uses it must redeclare it")
      .note(first.span, "the other file has it here");
}

void RedeclaredBuiltins::add_file(Context& context) {
  const Shader& shader = context.shader;
  for (const VariableId id : shader.globals) {
    const Variable& variable = shader[id];
    const TypeId element = shader.types.without_arrays(variable.type);
    const std::optional<spirv::BuiltIn> builtin = shader.layout_of(id).builtin;
    Form form = {.span = variable.span};
    if (variable.is_builtin && shader.types.is_block(element)) {
      // The language's own declaration is nowhere in the source.
      if (shader.types[shader.types[element].structure].span.begin) {
        form.redeclaration.emplace();
        for (const Member& member : shader.types.members(element)) {
          form.redeclaration->append(context.text(member.name)).append(";");
        }
      }
    } else if (builtin == spirv::BuiltIn::FragCoord) {
      if (const auto& layout = context.interface_state.frag_coord) {
        form.redeclaration = format("{}{}", layout->origin_upper_left ? "origin_upper_left;" : "",
                                    layout->pixel_center_integer ? "pixel_center_integer;" : "");
      }
    } else if (builtin == spirv::BuiltIn::FragDepth) {
      // Two layouts that differ conflict as modes of the stage. A use declares it where it stands.
      if (variable.span.begin != variable.first_use.begin &&
          find_mode(context, ModeGroup::Depth) != nullptr) {
        form.redeclaration.emplace();
      } else if (!variable.uses.has(Use::Written)) {
        continue;
      }
    } else {
      continue;
    }
    if (form.redeclaration || variable.uses.has(Use::Named)) {
      compare(context, context.text(interface_name(shader, id)), variable.qualifiers.storage, form);
    }
  }
}

}  // namespace gliss::glsl
