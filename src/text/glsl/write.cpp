#include "text/glsl/write.h"

#include "base/sort.h"
#include "gliss/names.h"
#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/walk.h"
#include "text/common/memory_use.h"
#include "text/glsl/constants.h"
#include "text/glsl/context.h"
#include "text/glsl/expressions.h"
#include "text/glsl/interface.h"
#include "text/glsl/rewrites.h"

namespace gliss::text::gl {
namespace {

void require_stage(Context& context) {
  context.look_at(context.module.entry_points.front().function);
  switch (context.translation.stage) {
    case Stage::Vertex:
    case Stage::Fragment:
      break;
    case Stage::TessControl:
    case Stage::TessEvaluation:
      context.require(Feature::Tessellation);
      break;
    case Stage::Geometry:
      context.require(Feature::Geometry);
      break;
    case Stage::Compute:
      context.require(Feature::Compute);
      break;
    default:
      context.refuse(format("'{}' shaders", stage_extension(context.translation.stage)));
  }
}

// In ESSL an operation has the precision of its operands. All that the text declares is `highp`,
// but these built-ins are less, and would pass that on to the expression around them.
bool has_low_precision(const ir::Module& module, Value value) {
  using enum spirv::Std450;
  if (module.op(value) == Op::Load) {
    const auto builtin = ir::built_in(module, root_of(module, ir::Load(module, value).pointer()));
    return builtin == spirv::BuiltIn::PointCoord || builtin == spirv::BuiltIn::SampleId ||
           builtin == spirv::BuiltIn::SamplePosition;
  }
  const std::optional<spirv::Std450> function = ir::as_std450(module, value);
  return module.op(value) == Op::BitCount || function == FindILsb || function == FindSMsb ||
         function == FindUMsb || function == UnpackHalf2x16 || function == UnpackSnorm4x8 ||
         function == UnpackUnorm4x8;
}

// The results that must go straight into a variable, which gives them its qualifiers.
IdMap<ir::Instruction, uint8_t> find_qualified_results(const Context& context) {
  const ir::Module& module = context.module;
  IdMap<ir::Instruction, uint8_t> is_qualified;
  ir::for_each_instruction(module, [&](Value user) {
    if (context.is_es() && has_low_precision(module, user)) {
      is_qualified[user] = 1;
    }
    ir::for_each_id_operand(module, user, [&](Value operand) {
      if (module[operand].flags.has(ir::Flag::NoContraction) && is_precise(module, operand) &&
          !is_precise(module, user)) {
        is_qualified[operand] = 1;
      }
    });
  });
  return is_qualified;
}

void recover(Context& context) {
  ir::Module& module = context.module;
  const IdMap<ir::Instruction, uint8_t> is_qualified = find_qualified_results(context);
  pass_arguments_directly(context);
  join_component_stores(context);
  const Syntax syntax = {
      .has_conditional_operator = true,
      .has_fall_through = true,
      .has_do_while = true,
      .has_comma = true,
      .needs_statement = [&](Value value) { return is_qualified.get(value) != 0; },
      .repeats_operands =
          [&](Value value) {
            return repeats_coordinate(module, value) ||
                   module.op(value) == Op::CompositeConstructReplicateEXT;
          }};
  context.code = recover_code(module, module.entry_points.front().function, syntax);
}

std::string assemble(Context& context) {
  Writer out;
  out.line(format("#version {}{}", context.version.number, context.is_es() ? " es" : " core"));
  for (const std::string_view extension : context.extensions) {
    out.line("#extension GL_", extension, " : require");
    context.translation.mapping.features.push_back(format("GL_{}", extension));
  }
  if (context.is_es()) {
    out.separate();
    out.line("precision highp float;");
    out.line("precision highp int;");
    for (const std::string& type : context.sampler_types) {
      out.line("precision highp ", type, ';');
    }
  }
  out.section(macro_definitions(context));
  for (const Writer* section : {&context.layouts, &context.declarations, &context.interface,
                                &context.globals, &context.helpers, &context.functions}) {
    out.section(section->text());
  }
  return out.take();
}

}  // namespace
}  // namespace gliss::text::gl

namespace gliss::text {

std::string write_glsl(Translation& translation) {
  gl::Context context(translation);
  gl::require_stage(context);
  gl::rewrite_for_glsl(context);
  gl::write_stage_layouts(context);
  // What the host and the other stages know by name has the first choice of names.
  gl::declare_varyings(context);
  gl::declare_builtins(context);
  context.interface.separate();
  gl::declare_resources(context);
  gl::declare_globals(context);
  gl::recover(context);
  gl::write_functions(context);
  translation.mapping.entry_point = "main";
  sort_stably(translation.mapping.constants, {}, &TextConstant::id);
  return gl::assemble(context);
}

}  // namespace gliss::text
