#include "glsl/check/interface/framebuffer_fetch.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/static_table.h"
#include "glsl/builtins/functions.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/selections.h"
#include "glsl/check/identifiers.h"

namespace gliss::glsl {
namespace {

// Declares an input attachment, and reads from it what one element of `fetched` holds.
ExprId load_attachment(Context& context, const Variable& fetched, const std::string& name,
                       uint32_t attachment) {
  Shader& shader = context.shader;
  Types& types = context.types;
  const Type color = types[types.without_arrays(fetched.type)];
  const VariableId input = shader.variables.add(
      {.name = shader.names.intern(name),
       .type = types.image(TypeKind::SubpassInput, color.scalar, {}),
       .span = fetched.span,
       .qualifiers = {.storage = Storage::Uniform,
                      .precision = fetched.qualifiers.precision,
                      .layout = types.add_layout({.input_attachment_index = attachment})},
       .uses = Use::Read});
  shader.globals.push_back(input);

  constexpr std::string_view kLoad = "subpassLoad";
  std::vector<BuiltinRow> rows;
  find_builtin_functions(kLoad, hash_text(kLoad), rows);
  const ExprId arguments[] = {use_variable(context, input, fetched.span)};
  const ExprId texel = make_expr(context,
                                 {.kind = ExprKind::BuiltinCall,
                                  .type = types.vector(color.scalar, 4),
                                  .span = fetched.span,
                                  .payload = rows.front()},
                                 arguments);
  const std::string_view lanes = std::string_view("xyzw").substr(
      types[fetched.qualifiers.layout].component.value_or(0), color.length.value);
  return select_field(context, texel, shader.names.intern(lanes), fetched.span);
}

// A device has few input attachments, so only the elements that the shader can read get one.
std::vector<bool> elements_in_use(const Shader& shader, VariableId array) {
  std::vector<bool> is_used(shader.types[shader[array].type].length.value);
  const auto is_array = [&](ExprId id) {
    return shader[id].kind == ExprKind::Variable && shader[id].variable() == array;
  };
  for (const ExprId id : shader.exprs.ids()) {
    const std::span<const ExprId> operands = shader.operands(id);
    if (std::ranges::none_of(operands, is_array)) {
      continue;
    }
    if (shader[id].kind != ExprKind::Index || shader[operands[1]].kind != ExprKind::Constant) {
      std::fill(is_used.begin(), is_used.end(), true);
      break;
    }
    is_used[shader.lanes(operands[1])[0]] = true;
  }
  // The array alone is an initialiser or a returned value.
  if (shader[array].uses.has(Use::Named) && std::count(is_used.begin(), is_used.end(), true) == 0) {
    is_used.flip();
  }
  return is_used;
}

void fetch_last_frag_data(Context& context, VariableId array) {
  const Variable declared = context.shader[array];
  std::vector<ExprId> elements;
  for (const bool is_used : elements_in_use(context.shader, array)) {
    const auto index = static_cast<uint32_t>(elements.size());
    const eval::Lane zeros[4] = {};
    elements.push_back(
        is_used
            ? load_attachment(context, declared, format("gl_LastFragData.{}", index), index)
            : make_constant(context, context.types[declared.type].element, zeros, declared.span));
  }
  const ExprId value = make_expr(
      context, {.kind = ExprKind::Construct, .type = declared.type, .span = declared.span},
      elements);
  Variable& variable = context.shader[array];
  variable.initializer = value;
  variable.is_builtin = false;
  variable.qualifiers.flags.remove(Qualifier::Const);
}

// Recurses for each dimension of an array. Each element takes the next attachment.
ExprId load_output(Context& context, const Variable& output, TypeId type, const std::string& name,
                   uint32_t& attachment) {
  const Type shape = context.types[type];
  if (!shape.is(TypeKind::Array)) {
    return load_attachment(context, output, name, attachment++);
  }
  std::vector<ExprId> elements;
  for (uint32_t index = 0; index < shape.length.value; ++index) {
    elements.push_back(
        load_output(context, output, shape.element, format("{}.{}", name, index), attachment));
  }
  return make_expr(context, {.kind = ExprKind::Construct, .type = type, .span = output.span},
                   elements);
}

}  // namespace

void finish_framebuffer_fetch(Context& context) {
  Shader& shader = context.shader;
  std::vector<VariableId> outputs;
  // An output's attachment has the number of its location. The others come after those.
  uint64_t next_free = 0;
  for (const VariableId id : std::vector(shader.globals)) {
    if (shader[id].is_builtin && context.text(shader[id].name) == "gl_LastFragData") {
      fetch_last_frag_data(context, id);
    } else if (shader[id].qualifiers.has(Qualifier::CopyIn)) {
      outputs.push_back(id);
      if (const Layout::Number location = shader.layout_of(id).location) {
        next_free = std::max(next_free, *location + shader.types.element_count(shader[id].type));
      }
    }
  }
  for (const VariableId id : outputs) {
    shader[id].qualifiers.flags.remove(Qualifier::CopyIn);
    const Variable output = shader[id];
    const Layout::Number location = shader.layout_of(id).location;
    if (shader.types.element_count(output.type) >
        static_cast<uint64_t>(context.language.limits()[Limit::MaxDrawBuffers])) {
      // GL_EXT_shader_framebuffer_fetch: each element is what a draw buffer holds.
      context.error(output.span, "fetched-array-too-long"_diag,
                    "'{}' has more elements than there are draw buffers",
                    context.text(output.name));
      continue;
    }
    uint32_t attachment = location.value_or(static_cast<uint32_t>(next_free));
    const ExprId value =
        load_output(context, output, output.type,
                    format("gl_LastFragData.{}", context.text(output.name)), attachment);
    shader[id].initializer = value;
    next_free = std::max<uint64_t>(next_free, attachment);
  }
}

}  // namespace gliss::glsl
