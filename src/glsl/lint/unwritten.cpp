// What no statement of the shader writes, whatever the order: parameters, outputs, and parts of
// variables. uninitialized.cpp looks at the order, for variables as a whole.

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glsl/lint/checks.h"
#include "glsl/lint/parts.h"
#include "glsl/tree/interface.h"
#include "glsl/tree/writes.h"

namespace gliss::glsl {
namespace {

enum class AccessKind : uint8_t {
  Read,
  Write,
  // As in `v += x`, which gives a value only to what had one.
  Update,
  // As in `v.length()`.
  None,
};

// What one mention of a variable does with it.
struct Access {
  AccessKind kind = AccessKind::Read;
  // The selection from the variable itself, such as `s.a` in `s.a.x`. Null if there is none.
  ExprId selection;
};

AccessKind kind_of_access(const Shader& shader, ExprId operand, ExprId user) {
  const std::span<const ExprId> operands = shader.operands(user);
  switch (shader[user].kind) {
    case ExprKind::Assign:
      if (operand != operands[0]) {
        return AccessKind::Read;
      }
      return shader[user].op == Operator::None ? AccessKind::Write : AccessKind::Update;
    case ExprKind::PreStep:
    case ExprKind::PostStep:
      return AccessKind::Update;
    case ExprKind::Length:
      return AccessKind::None;
    case ExprKind::Call:
    case ExprKind::BuiltinCall: {
      const auto index =
          static_cast<size_t>(std::ranges::find(operands, operand) - operands.begin());
      return writes_argument(shader, user, index) ? AccessKind::Write : AccessKind::Read;
    }
    default:
      return AccessKind::Read;
  }
}

// Passes over the arrays of a block, so that `selection` is the member in `vertices[i].member`.
Access access_of(const Lint& lint, ExprId use) {
  const Shader& shader = lint.shader;
  Access access;
  ExprId user = lint.outline[use].parent;
  for (; selects_part(shader, user) && shader.operand(user, 0) == use;
       use = user, user = lint.outline[use].parent) {
    if (!access.selection &&
        !shader.types.is_block(shader.types.without_arrays(shader[user].type))) {
      access.selection = user;
    }
  }
  access.kind = kind_of_access(shader, use, user);
  return access;
}

// Writes that cannot be reached count too: the shader is right for the constants that enable them.
IdMap<Variable, Parts> written_parts(const Lint& lint, Flags<AccessKind> counted) {
  IdMap<Variable, Parts> written;
  for (const ExprId use : lint.outline.variable_uses()) {
    const VariableId variable = lint.shader[use].variable();
    if (!lint.shader[variable].uses.has(Use::Written)) {
      continue;
    }
    if (const Access access = access_of(lint, use); counted.has(access.kind)) {
      written[variable] |= access.selection
                               ? selected_parts(lint.shader, access.selection).value_or(kAllParts)
                               : kAllParts;
    }
  }
  return written;
}

bool starts_undefined(const Lint& lint, const Variable& variable) {
  if (variable.initializer || variable.is_builtin) {
    return false;
  }
  const Storage storage = variable.qualifiers.storage;
  return storage == Storage::Local || is_output_only(variable) ||
         (storage == Storage::Global && lint.outline.is_whole_stage());
}

// A struct or an array is often copied while only part of it is in use. A vector is not.
Parts parts_read(const Shader& shader, ExprId use, const Access& access) {
  if (access.selection) {
    return selected_parts(shader, access.selection).value_or(0);
  }
  const Type& type = shader.type_of(use);
  return type.is(TypeKind::Vector) && type.length.value <= 4 ? (Parts{1} << type.length.value) - 1
                                                             : 0;
}

// As the source would write them: `v.zw`, or the first of them, such as `s.normal` or `a[2]`.
std::string name_of_parts(const Shader& shader, const Variable& variable, Parts parts) {
  const std::string_view name = shader.names[variable.name];
  const Type& type = shader.types[variable.type];
  const auto first = static_cast<size_t>(std::countr_zero(parts));
  if (type.is(TypeKind::Struct)) {
    return format("{}.{}", name, shader.names[shader.types.members(variable.type)[first].name]);
  }
  if (!type.is(TypeKind::Vector) || type.length.value > 4) {
    return format("{}[{}]", name, first);
  }
  std::string text = format("{}.", name);
  for (size_t lane = 0; lane < 4; ++lane) {
    text.append((parts >> lane & 1U) != 0 ? 1 : 0, "xyzw"[lane]);
  }
  return text;
}

}  // namespace

void warn_of_unwritten_parameters(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const FunctionId function : shader.functions.ids()) {
    for (const VariableId id : shader.parameters(function)) {
      const Variable& parameter = shader[id];
      if (shader[function].body && is_output_only(parameter) && parameter.name &&
          !parameter.uses.has(Use::Written)) {
        lint.warn(parameter.span, "unwritten-out"_diag, "'out' parameter '{}' is never written",
                  shader.names[parameter.name]);
      }
    }
  }
}

void warn_of_unwritten_components(const Lint& lint) {
  const Shader& shader = lint.shader;
  IdMap<Variable, Parts> written = written_parts(lint, AccessKind::Write);
  for (const ExprId use : lint.outline.variable_uses()) {
    const VariableId id = shader[use].variable();
    // A variable that has no write at all is -Wuninitialized's.
    if (!lint.outline[use].is_reached || written.get(id) == 0 || written.get(id) == kAllParts ||
        !starts_undefined(lint, shader[id])) {
      continue;
    }
    const Access access = access_of(lint, use);
    const Parts missing = parts_read(shader, use, access) & ~written[id];
    if (access.kind == AccessKind::Read && missing != 0) {
      lint.warn(shader[access.selection ? access.selection : use].span, "unwritten-component"_diag,
                "'{}' is read, but never written", name_of_parts(shader, shader[id], missing))
          .note(shader[id].span, "declared here");
      // Once for each part is enough.
      written[id] |= missing;
    }
  }
}

// The next stage, or the framebuffer, then gets an undefined value.
void warn_of_unwritten_outputs(const Lint& lint) {
  const Shader& shader = lint.shader;
  if (!lint.outline.is_whole_stage()) {
    return;
  }
  const IdMap<Variable, Parts> written =
      written_parts(lint, {AccessKind::Write, AccessKind::Update});
  for (const VariableId id : shader.globals) {
    const Variable& output = shader[id];
    if (output.qualifiers.storage != Storage::Out || output.is_builtin || output.initializer) {
      continue;
    }
    const TypeId element = shader.types.without_arrays(output.type);
    if (written.get(id) == 0) {
      lint.warn(output.span, "unwritten-output"_diag, "output '{}' is never written",
                shader.names[interface_name(shader, id)]);
    } else if (shader.types.is_block(element)) {
      const std::span<const Member> members = shader.types.members(element);
      for (size_t index = 0; index < std::min<size_t>(members.size(), kMaxParts); ++index) {
        if ((written.get(id) >> index & 1U) == 0) {
          lint.warn(members[index].span, "unwritten-output"_diag, "output '{}' is never written",
                    shader.names[members[index].name]);
        }
      }
    }
  }
}

}  // namespace gliss::glsl
