#include "glsl/check/expressions/access.h"

#include <optional>
#include <string>

#include "glsl/check/declarations/handles.h"
#include "glsl/check/deferred_errors.h"
#include "glsl/check/interface/arrayed_io.h"

namespace gliss::glsl {
namespace {

// nonuniformEXT() gives a copy of whatever can be copied.
bool is_selection(const Shader& shader, ExprId expr) {
  const ExprKind kind = shader[expr].kind;
  return kind == ExprKind::Member || kind == ExprKind::Index || kind == ExprKind::Swizzle ||
         (kind == ExprKind::NonUniform && shader.types.is_never_copied(shader[expr].type));
}

// The name that a message should use for what `path` reaches.
std::string subject(const Context& context, const AccessPath& path) {
  const Name variable = context.shader[path.variable].name;
  const bool names_member =
      path.member != nullptr && (!variable || path.storage == Storage::Buffer);
  const Name name = names_member ? path.member->name : variable;
  return name ? format("'{}'", context.text(name)) : "this expression";
}

// GLSL 4.60 sections 4.3 and 4.10, and the extensions that add each storage. Empty if it is
// writable.
std::string_view why_read_only(const Context& context, const AccessPath& path) {
  if (path.qualifiers.has(Qualifier::Const)) {
    return "it is 'const'";
  }
  if (path.qualifiers.has(Qualifier::ReadOnly) && path.storage == Storage::Buffer) {
    return "it is 'readonly'";
  }
  const Layout& layout = context.shader.layout_of(path.variable);
  if (layout.flags.has(LayoutFlag::ShaderRecord)) {
    return "a shader record is read-only";
  }
  switch (path.storage) {
    case Storage::In:
      return "it is an input";
    case Storage::Uniform:
      return "it is a uniform";
    case Storage::ResourceHeap:
    case Storage::SamplerHeap:
      return "a heap is read-only";
    case Storage::HitAttribute:
      return context.stage() == Stage::Intersection ? "" : "only an intersection shader writes it";
    case Storage::TaskPayload:
      return context.stage() == Stage::Task ? "" : "only a task shader writes it";
    default:
      return {};
  }
}

// Checks the selections between the target and its variable.
bool check_selections(Context& context, ExprId target, std::string_view action) {
  const Shader& shader = context.shader;
  for (ExprId at = target; is_selection(shader, at); at = shader.operand(at, 0)) {
    const Expr& node = shader[at];
    if (shader.type_of(shader.operand(at, 0)).is(TypeKind::Reference)) {
      break;
    }
    // GLSL 4.60 section 5.5: one component would get two values.
    if (node.kind == ExprKind::Swizzle && node.swizzle().repeats_lane()) {
      context.error(node.span, "write-to-repeated-swizzle"_diag,
                    "cannot {} a swizzle that repeats a component", action);
      return false;
    }
    if (node.kind == ExprKind::Index && !check_vertex_written(context, at)) {
      return false;
    }
  }
  return true;
}

}  // namespace

AccessPath access_path(const Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  AccessPath path;
  std::optional<Storage> described_storage;
  for (; is_selection(shader, expr); expr = shader.operand(expr, 0)) {
    path.has_swizzle |= shader[expr].kind == ExprKind::Swizzle;
    if (shader[expr].kind != ExprKind::Member) {
      continue;
    }
    const TypeId owner = shader[shader.operand(expr, 0)].type;
    const Member& member = context.types.members(owner)[shader[expr].payload];
    path.qualifiers.add(member.qualifiers.flags);
    path.member = path.member != nullptr ? path.member : &member;
    if (context.types[context.types[context.types[owner].structure].qualifiers.layout].flags.has(
            LayoutFlag::BufferType)) {
      described_storage = member.qualifiers.storage;
    }
    if (context.types[owner].is(TypeKind::Reference)) {
      path.storage = Storage::Buffer;
      path.through_reference = true;
      return path;
    }
  }
  if (shader[expr].kind == ExprKind::Variable) {
    path.variable = shader[expr].variable();
    path.storage = described_storage.value_or(shader[path.variable].qualifiers.storage);
    path.qualifiers.add(shader[path.variable].qualifiers.flags);
  }
  return path;
}

spirv::ImageFormat image_format(const Context& context, ExprId image) {
  const AccessPath path = access_path(context, image);
  return context
      .types[path.member != nullptr ? path.member->qualifiers.layout
                                    : context.shader[path.variable].qualifiers.layout]
      .format;
}

// GLSL 4.60 section 4.10 makes both an error.
bool tolerate_access(Context& context, ExprId expr, Qualifier broken) {
  Shader& shader = context.shader;
  const AccessPath path = access_path(context, expr);
  const std::string what = subject(context, path);
  const bool passes =
      broken == Qualifier::WriteOnly
          ? context.tolerate(kAsGlslc, context.span(expr), "read-of-writeonly"_diag,
                             "cannot read {}: it is 'writeonly'", what)
          : context.tolerate(kAsGlslc, context.span(expr), "write-to-read-only"_diag,
                             "cannot write {}: it is 'readonly'", what);
  if (!passes || !path.variable) {
    return passes;
  }
  for (; is_selection(shader, expr); expr = shader.operand(expr, 0)) {
    if (shader[expr].kind == ExprKind::Member) {
      Struct& owner = context.types[shader.type_of(shader.operand(expr, 0)).structure];
      owner.qualifiers.flags.remove(broken);
      owner.members[shader[expr].payload].qualifiers.flags.remove(broken);
    }
  }
  shader[path.variable].qualifiers.flags.remove(broken);
  return true;
}

void check_read(Context& context, ExprId expr, Reader reader) {
  const ExprKind kind = context.shader[expr].kind;
  if (kind != ExprKind::Variable && !is_selection(context.shader, expr)) {
    return;
  }
  const AccessPath path = access_path(context, expr);
  if (path.variable) {
    context.shader[path.variable].uses.add(Use::Read);
  }
  if (path.qualifiers.has(Qualifier::WriteOnly) && path.storage == Storage::Buffer) {
    // GLSL 4.60 section 4.10: it is an error to read such memory.
    if (reader == Reader::Operator) {
      context.error(context.span(expr), "read-of-writeonly"_diag,
                    "cannot read {}: it is 'writeonly'", subject(context, path));
    } else {
      tolerate_access(context, expr, Qualifier::WriteOnly);
    }
  } else if (path.qualifiers.has(Qualifier::ExplicitInterpolation) && path.storage == Storage::In) {
    // GL_AMD_shader_explicit_vertex_parameter: such an input has no interpolated value.
    context.error(context.span(expr), "read-of-explicit-input"_diag,
                  "{} can be read only by 'interpolateAtVertexAMD'", subject(context, path));
  } else if (path.storage == Storage::Out && context.stage() == Stage::Mesh &&
             context.language.is_enabled(Ext::EXT_mesh_shader)) {
    // GL_EXT_mesh_shader, and VUID-StandaloneSpirv-MeshEXT-07107: outputs must not be read.
    error_if_called(
        context, context.span(expr), "read-of-mesh-output"_diag,
        format("cannot read {}: a mesh shader can only write its outputs", subject(context, path)));
  }
}

// glslc lets a shader update 'writeonly' memory, and ggml's shaders rely on that.
void check_read_for_update(Context& context, ExprId expr) {
  const AccessPath path = access_path(context, expr);
  if (path.storage != Storage::Buffer || !context.language.follows(kSpirvRules)) {
    check_read(context, expr);
  } else if (path.variable) {
    context.shader[path.variable].uses.add(Use::Read);
  }
}

bool check_write(Context& context, ExprId expr, std::string_view action) {
  if (!expr) {
    return false;
  }
  const Span span = context.span(expr);
  const AccessPath path = access_path(context, expr);
  // GLSL 4.60 section 5.8: only a variable, or a part of one, is an l-value.
  if (!path.variable && !path.through_reference) {
    context.error(span, "not-an-lvalue"_diag, "cannot {} {}", action,
                  context.shader[expr].is_constant() ? "a constant" : "a temporary value");
    return false;
  }
  // As glslc: vk_lod_clusters, vkdt and Lumen write through references to `readonly` blocks.
  if (path.through_reference && path.qualifiers.has(Qualifier::ReadOnly)) {
    if (!tolerate_access(context, expr, Qualifier::ReadOnly)) {
      return false;
    }
  } else if (const std::string_view reason = why_read_only(context, path); !reason.empty()) {
    // GLSL 4.60 section 5.8: the l-value must be writable.
    Report& report = context.error(span, "write-to-read-only"_diag, "cannot {} {}: {}", action,
                                   subject(context, path), reason);
    const Variable& variable = context.shader[path.variable];
    if (path.variable && !variable.is_builtin) {
      report.note(variable.span, "declared here");
    }
    return false;
  }
  const Type& type = context.shader.type_of(expr);
  // GLSL 4.60 section 4.1.7: an opaque variable is no l-value. Hit objects are passed as `out`.
  if (type.has(Trait::Opaque) && !type.is(TypeKind::HitObjectNV) &&
      !type.is(TypeKind::HitObjectEXT) && !allow_handle(context, context.shader[expr].type, span)) {
    context.error(span, "opaque-value-used"_diag, "cannot {} a value of opaque type '{}'", action,
                  context.type_name(expr));
    return false;
  }
  if (path.variable) {
    context.shader[path.variable].uses.add(Use::Written);
  }
  return check_selections(context, expr, action);
}

}  // namespace gliss::glsl
