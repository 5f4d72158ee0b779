#include "glsl/check/interface/varyings.h"

#include <algorithm>

#include "glsl/check/interface/fragment_outputs.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

bool has_nested_aggregate(const Types& types, TypeId type) {
  const Type& shape = types[type];
  if (shape.is(TypeKind::Array)) {
    return types[shape.element].traits.has_any({Trait::Array, Trait::Struct});
  }
  const std::span<const Member> members = types.members(type);
  return std::any_of(members.begin(), members.end(), [&](const Member& member) {
    return types[member.type].traits.has_any({Trait::Array, Trait::Struct});
  });
}

// The end of the sentence "an input cannot ...", or nothing if the type suits.
std::string_view find_unsuited_type(const Context& context, TypeId type, Storage storage,
                                    bool is_member) {
  const Language& language = context.language;
  const Type& shape = context.types[type];
  const bool is_array_of_arrays =
      shape.is(TypeKind::Array) && context.types[shape.element].is(TypeKind::Array);
  // GLSL 4.60 sections 4.3.4 and 4.3.6: what passes between stages has a size in components. The
  // extensions for the other three types give them none.
  if (shape.has(Trait::Bool)) {
    return "hold a 'bool'";
  }
  if (shape.has(Trait::LongVector)) {
    return "hold a long vector";
  }
  if (shape.has(Trait::StorageFloat)) {
    return "hold this kind of float";
  }
  if (shape.has(Trait::Reference)) {
    return "hold a reference; pass its address as a 'uvec2'";
  }
  if (shape.has(Trait::Integer) && !context.has(since(130, 300) | Ext::EXT_gpu_shader4)) {
    return "hold an integer in this version";
  }
  // GLSL 4.60 section 4.3.4: an attribute is read from a buffer of plain vectors.
  if (is_attribute(context, storage)) {
    if (shape.has(Trait::Struct)) {
      return "be a struct";
    }
    return shape.is(TypeKind::Array) && !context.has(desktop(150)) ? "be an array in this version"
                                                                   : "";
  }
  // GLSL 4.60 section 4.3.6: an attachment holds one vector of at most 32-bit numbers.
  if (is_color(context, storage)) {
    if (shape.traits.has_any({Trait::Struct, Trait::Matrix})) {
      return "be a struct or a matrix";
    }
    if (shape.has(Trait::Opaque)) {
      return "be a sampler or an image";
    }
    if (shape.has(Trait::Bits64)) {
      return "hold 64-bit numbers";
    }
    return is_array_of_arrays && language.is_es() ? "be an array of arrays" : "";
  }
  if (shape.has(Trait::Struct) && !context.has(since(150, 300))) {
    return "be a struct in this version";
  }
  // ESSL 3.20 section 4.3.4 and ESSL 3.20 section 4.3.6 allow one level of arrays or structs.
  const bool is_rasterized = context.stage() == Stage::Vertex || context.stage() == Stage::Fragment;
  if (language.is_es() && !is_member && is_rasterized &&
      has_nested_aggregate(context.types, type)) {
    return "nest arrays and structs in ESSL";
  }
  return {};
}

// The lengths of the built-in arrays of one direction, once uses have settled them.
void check_builtin_lengths(Context& context, Storage storage) {
  const Limits& limits = context.language.limits();
  int64_t distances = 0;
  const auto count = [&](const auto& declared, Span span) {
    const uint32_t length = context.types[declared.type].length.value;
    const std::string_view name = context.text(declared.name);
    if (name == "gl_TexCoord" && int64_t{length} > limits[Limit::MaxTextureCoords]) {
      // GLSL 4.60 section 7.1.7: there is an element for each set of texture coordinates.
      context.error(span, "builtin-array-too-long"_diag,
                    "'gl_TexCoord' can have at most 'gl_MaxTextureCoords' ({}) elements",
                    limits[Limit::MaxTextureCoords]);
    }
    if ((name == "gl_ClipDistance" || name == "gl_CullDistance") && declared.first_use.begin) {
      distances += length;
      if (distances > length && distances > limits[Limit::MaxCombinedClipAndCullDistances]) {
        // GLSL 4.60 section 7.1.1: both kinds use the same planes of the device.
        context.error(declared.first_use, "too-many-distances"_diag,
                      "there can be at most {} clip and cull distances together",
                      limits[Limit::MaxCombinedClipAndCullDistances]);
      }
    }
  };
  for (const VariableId id : context.shader.globals) {
    const Variable& variable = context.shader[id];
    if (variable.is_builtin && variable.qualifiers.storage == storage) {
      count(variable, variable.span);
      for (const Member& member :
           context.types.members(context.types.without_arrays(variable.type))) {
        count(member, variable.span);
      }
    }
  }
}

}  // namespace

bool is_attribute(const Context& context, Storage storage) {
  return storage == Storage::In && context.stage() == Stage::Vertex;
}

bool is_color(const Context& context, Storage storage) {
  return storage == Storage::Out && context.stage() == Stage::Fragment;
}

bool check_varying_qualifiers(Context& context, const WrittenQualifiers& written, Storage storage) {
  const QualifierSet all = kInterpolationQualifiers | kAuxiliaryQualifiers | kMeshQualifiers;
  if (!written.flags.has_any(all | Qualifier::Invariant)) {
    return true;
  }
  // GLSL 4.60 section 4.3, 4.5 and 4.8.1: these say how a value passes between stages.
  if (storage != Storage::In && storage != Storage::Out) {
    return forbid(context, written, all | Qualifier::Invariant, "anything but an input or output");
  }
  const Stage stage = context.stage();
  const bool is_in = storage == Storage::In;
  QualifierSet forbidden;
  // As Mesa: the interpolation qualifiers came with `in` and `out`, or with GL_EXT_gpu_shader4.
  if (written.storage && context.language.follows(kDriverRules) &&
      !context.language.is_enabled(Ext::EXT_gpu_shader4) &&
      !forbid(context, written, kInterpolationQualifiers, "'varying'; use 'in' or 'out'")) {
    return false;
  }
  // GLSL 4.60 section 4.5: a value for a whole patch is not interpolated.
  if (written.has(Qualifier::Patch) &&
      !forbid(context, written, kInterpolationQualifiers, "a 'patch' variable")) {
    return false;
  }
  // GLSL 4.60 sections 4.3.4 and 4.3.6: no stage stands on the other side of these. Each qualifier
  // below belongs to one boundary between stages.
  if (is_attribute(context, storage) || is_color(context, storage)) {
    forbidden = all;
  }
  const auto allow_if = [&](bool allowed, Qualifier qualifier) {
    forbidden.add(allowed ? QualifierSet{} : qualifier);
  };
  allow_if(stage == (is_in ? Stage::TessEvaluation : Stage::TessControl), Qualifier::Patch);
  allow_if(is_in && stage == Stage::Fragment, Qualifier::PerVertex);
  allow_if(stage == (is_in ? Stage::Fragment : Stage::Mesh), Qualifier::PerPrimitive);
  allow_if(!is_in && stage == Stage::Mesh, Qualifier::PerView);
  allow_if(stage == (is_in ? Stage::Mesh : Stage::Task), Qualifier::PerTask);
  allow_if(can_be_invariant(context, storage), Qualifier::Invariant);
  return !written.flags.has_any(forbidden) ||
         forbid(context, written, forbidden,
                format("a {} {}", stage_name(stage), is_in ? "input" : "output"));
}

// GLSL 4.60 section 4.3.4: the rasterizer interpolates only floats of up to 32 bits. ESSL 3.00 asks
// the same of the vertex shader's side. The other qualifiers here also mean "do not interpolate".
bool lacks_flat(const Context& context, TypeId type, const Qualifiers& qualifiers) {
  const Language& language = context.language;
  const bool is_interpolated = qualifiers.storage == Storage::In
                                   ? context.stage() == Stage::Fragment
                                   : qualifiers.storage == Storage::Out &&
                                         context.stage() == Stage::Vertex && language.is_es() &&
                                         language.version() == 300;
  return is_interpolated &&
         context.types[type].traits.has_any({Trait::Integer, Trait::Bits64, Trait::Opaque}) &&
         !qualifiers.flags.has_any({Qualifier::Flat, Qualifier::ExplicitInterpolation,
                                    Qualifier::PerVertex, Qualifier::PerPrimitive});
}

bool check_varying_type(Context& context, TypeId type, const Qualifiers& qualifiers, Span span,
                        bool is_member) {
  // A 'taskNV' block lies in memory, and so holds most of what a buffer does.
  const bool suits_task =
      !context.types[type].traits.has_any({Trait::Reference, Trait::LongVector}) &&
      (is_member || !context.types[type].has(Trait::Bool));
  if (!type || (qualifiers.has(Qualifier::PerTask) && suits_task)) {
    return true;
  }
  const std::string_view stage = stage_name(context.stage());
  const std::string_view direction = qualifiers.storage == Storage::In ? "input" : "output";
  const Type& shape = context.types[type];
  const std::string_view fault = find_unsuited_type(context, type, qualifiers.storage, is_member);
  if (!fault.empty() && context.types[qualifiers.layout].decorations.empty()) {
    context.error(span, "varying-type"_diag, "a {} {} cannot {}", stage, direction, fault);
    return false;
  }
  // GL_EXT_shader_8bit_storage allows its types only in buffers. As glslc, they pass here, and the
  // module then needs the capability for their arithmetic.
  if (shape.has(Trait::Int8) && !context.has(kInt8Arithmetic) &&
      !context.tolerate(kAsGlslc, span, "varying-of-bytes"_diag,
                        "a {} {} cannot hold 8-bit integers, which GL_EXT_shader_8bit_storage "
                        "allows only in buffers",
                        stage, direction)) {
    return false;
  }
  // As glslc, which does not ask a block's members for it.
  const RuleSet tolerant = is_member ? kAsGlslc : RuleSet{};
  if (lacks_flat(context, type, qualifiers) &&
      !context.tolerate(tolerant, span, "varying-needs-flat"_diag,
                        "a {} {} of type '{}' must be 'flat'", stage, direction,
                        context.type_name(type))) {
    context.diagnostics.latest().remedy(Remedy::Kind::AddQualifier, "flat");
    return false;
  }
  // Attributes of doubles came a version after the type.
  return !is_attribute(context, qualifiers.storage) || shape.scalar != ScalarType::Double ||
         context.require(desktop(410) | Ext::ARB_vertex_attrib_64bit, span,
                         "a vertex input of doubles");
}

bool check_stage_has(Context& context, const Qualifiers& qualifiers, Span span) {
  const Stage stage = context.stage();
  const bool is_in = qualifiers.storage == Storage::In;
  const bool has = kVertexPipeline.has(stage) || stage == Stage::Fragment ||
                   (stage == Stage::Mesh && !is_in) || qualifiers.has(Qualifier::PerTask) ||
                   !context.types[qualifiers.layout].decorations.empty();
  // GLSL 4.60 sections 4.3.4 and 4.3.6, GL_EXT_mesh_shader and GL_EXT_ray_tracing: no stage stands
  // on the other side. As glslc where SPIR-V allows the variable, for headers that all stages
  // share.
  const bool is_valid_spirv = stage == Stage::Task || (is_in && stage != Stage::Compute);
  return has || context.tolerate(is_valid_spirv ? kAsGlslc : RuleSet{}, span,
                                 "stage-has-no-varyings"_diag, "a {} shader cannot declare {}",
                                 stage_name(stage), is_in ? "inputs" : "outputs");
}

bool can_be_invariant(const Context& context, Storage storage) {
  const Language& language = context.language;
  // GLSL 4.60 section 4.8.1: only outputs are invariant. Older versions made the matching input
  // repeat it.
  if (storage == Storage::In) {
    return context.stage() != Stage::Vertex && language.version() < (language.is_es() ? 300 : 420);
  }
  return storage == Storage::Out;
}

void make_invariant(Context& context, Variable& variable) {
  const TypeId element = context.types.without_arrays(variable.type);
  if (!context.types.is_block(element)) {
    variable.qualifiers.flags.add(Qualifier::Invariant);
    return;
  }
  for (Member& member : context.types[context.types[element].structure].members) {
    member.qualifiers.flags.add(Qualifier::Invariant);
  }
}

void finish_varyings(Context& context) {
  if (context.language.follows(kDriverRules)) {
    check_builtin_lengths(context, Storage::In);
    check_builtin_lengths(context, Storage::Out);
  }
  if (context.stage() == Stage::Fragment) {
    check_fragment_outputs(context);
  }
  if (!context.language.pragmas().has(Pragma::InvariantAll)) {
    return;
  }
  for (const VariableId id : context.shader.globals) {
    if (context.shader[id].qualifiers.storage == Storage::Out) {
      make_invariant(context, context.shader[id]);
    }
  }
}

}  // namespace gliss::glsl
