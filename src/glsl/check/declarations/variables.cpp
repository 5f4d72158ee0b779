#include "glsl/check/declarations/variables.h"

#include <utility>

#include "glsl/check/body_state.h"
#include "glsl/check/declarations/handles.h"
#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/declarations/initializers.h"
#include "glsl/check/declarations/memory_qualifiers.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/declarations/subroutines.h"
#include "glsl/check/expressions/operand_types.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/atomic_counters.h"
#include "glsl/check/interface/framebuffer_fetch.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/locations.h"
#include "glsl/check/interface/redeclarations.h"
#include "glsl/check/interface/resources.h"
#include "glsl/check/interface/transform_feedback.h"
#include "glsl/check/interface/varyings.h"

namespace gliss::glsl {
namespace {

constexpr QualifierSet kIntrinsicPassing = {Qualifier::SpirvByReference, Qualifier::SpirvLiteral};

constexpr Availability kInAndOut = since(130, 300) | Ext::ARB_explicit_attrib_location |
                                   Ext::ARB_separate_shader_objects |
                                   Ext::ARB_fragment_coord_conventions | Ext::EXT_gpu_shader4;

// Storage that a shader has at most one variable of.
constexpr Flags<Storage> kSingleStorages = {Storage::RayPayloadIn, Storage::HitAttribute,
                                            Storage::CallableDataIn, Storage::TaskPayload};

bool check_qualifiers(Context& context, const WrittenQualifiers& written, Storage storage,
                      TypeId type) {
  if (written.empty()) {
    return true;
  }
  if (storage == Storage::Local && !is_handle(context, type)) {
    // GLSL 4.60 section 4.3: a local has no storage qualifier but `const`.
    const QualifierSet allowed =
        kMemoryQualifiers |
        QualifierSet{Qualifier::Const, Qualifier::Precise, Qualifier::NonUniform};
    return allow_only(context, written, allowed, "a local variable") &&
           check_memory_qualifiers(context, written, type, storage);
  }
  if ((written.flags & kDirections) == kDirections && storage != Storage::Out) {
    // GLSL 4.60 section 4.3.6: no variable is both an input and an output, unless it is fetched.
    context.error(written.span, "inout-not-parameter"_diag, "only a parameter can be 'inout'");
    return false;
  }
  // GLSL 4.60 section 4.3: `const` is itself a storage qualifier. The oldest versions have only
  // `attribute` and `varying`.
  if (written.flags.has_any(kDirections) &&
      !(forbid(context, written, Qualifier::Const, "an input or output") &&
        context.require(kInAndOut, written.span, "'in' or 'out' at global scope"))) {
    return false;
  }
  // As Mesa: the layouts came with `in` and `out`, and only GL_EXT_separate_shader_objects gave
  // them to the old keywords.
  if (written.storage && (storage == Storage::In || storage == Storage::Out) &&
      context.language.follows(kDriverRules) &&
      !context.language.is_enabled(Ext::EXT_separate_shader_objects) &&
      !forbid_layout(context, written, "'attribute' or 'varying'")) {
    return false;
  }
  if (storage == Storage::Buffer || is_heap(storage)) {
    // GLSL 4.60 section 4.3.7: the API binds memory to whole blocks. So does
    // GL_EXT_structured_descriptor_heap.
    context.error(written.span, "variable-needs-block"_diag, "a '{}' variable must be in a block",
                  spelling(storage));
    return false;
  }
  // GL_EXT_spirv_intrinsics has its two qualifiers for parameters. GL_EXT_nonuniform_qualifier
  // marks only what can differ between invocations.
  return forbid(context, written, kIntrinsicPassing, "a variable") &&
         (storage == Storage::In || storage == Storage::Global ||
          forbid(context, written, Qualifier::NonUniform, "this variable")) &&
         check_varying_qualifiers(context, written, storage) &&
         check_memory_qualifiers(context, written, type, storage);
}

bool storage_suits_opaque(const Types& types, TypeId type, Storage storage) {
  const TypeId element = types.without_arrays(type);
  switch (types[element].kind) {
    case TypeKind::Struct:
      return storage == Storage::Uniform &&
             std::ranges::all_of(types.members(element), [&](const Member& member) {
               return !types[member.type].has(Trait::Opaque) ||
                      storage_suits_opaque(types, member.type, storage);
             });
    case TypeKind::RayQuery:
    case TypeKind::HitObjectNV:
    case TypeKind::HitObjectEXT:
      return storage == Storage::Local || storage == Storage::Global;
    case TypeKind::TileAttachment:
      return storage == Storage::TileImage;
    default:
      return storage == Storage::Uniform;
  }
}

bool check_type(Context& context, const Variable& variable) {
  const Type& type = context.types[variable.type];
  const Storage storage = variable.qualifiers.storage;
  if (type.is(TypeKind::Void)) {
    // GLSL 4.60 section 4.1.1: only a result can be `void`.
    context.error(variable.span, "void-not-allowed"_diag, "'{}' cannot have type 'void'",
                  context.text(variable.name));
    return false;
  }
  if (type.has(Trait::BufferType)) {
    // GL_EXT_structured_descriptor_heap: such a type stands for a descriptor in a heap.
    context.error(variable.span, "buffer-type-outside-heap"_diag,
                  "only a 'resourceheap' can hold a '{}'", context.type_name(variable.type));
    return false;
  }
  if ((type.has(Trait::Opaque) || storage == Storage::TileImage) &&
      (!storage_suits_opaque(context.types, variable.type, storage) || !type.has(Trait::Opaque) ||
       variable.qualifiers.has(Qualifier::Const)) &&
      !allow_handle(context, variable.type, variable.span)) {
    // GLSL 4.60 section 4.1.7: the API gives an opaque variable its value. The extensions for ray
    // queries, hit objects and tile images each name the storage of their own types.
    Report& report = context.error(variable.span, "opaque-storage"_diag,
                                   "a variable of type '{}' cannot be declared this way",
                                   context.type_name(variable.type));
    if (storage_suits_opaque(context.types, variable.type, Storage::Uniform) &&
        type.has(Trait::Opaque)) {
      report.message = format("'{}' is opaque, so '{}' must be a uniform or a parameter",
                              context.type_name(variable.type), context.text(variable.name));
    }
    return false;
  }
  if (type.traits.has_any({Trait::Cooperative, Trait::SubByteFloat}) && !is_private(storage)) {
    // GL_KHR_cooperative_matrix and the extensions like it: how these types lie in memory is the
    // device's secret.
    context.error(variable.span, "type-has-no-memory-layout"_diag,
                  "a variable of type '{}' cannot be '{}'", context.type_name(variable.type),
                  spelling(storage));
    return false;
  }
  // GL_EXT_shader_16bit_storage: without arithmetic, its types exist only in the interface.
  const bool is_stored =
      storage == Storage::In || storage == Storage::Out || storage == Storage::Uniform;
  return is_stored ||
         check_arithmetic_type(context, variable.type, variable.span, "a variable of type");
}

bool check_lengths(Context& context, const Variable& variable) {
  const Type& type = context.types[variable.type];
  if (!type.has(Trait::UnsizedArray)) {
    return true;
  }
  const bool is_resource =
      variable.qualifiers.storage == Storage::Uniform && context.language.follows(kSpirvRules);
  if (context.types[type.element].has(Trait::UnsizedArray)) {
    // GLSL 4.60 section 4.1.9: an index can imply only the outermost length.
    context.error(variable.span, "inner-array-unsized"_diag,
                  "only the outermost dimension of an array can be unsized");
    return false;
  }
  if (context.language.is_es() && !is_arrayed_io(context, variable.qualifiers) && !is_resource) {
    // ESSL 3.20 section 4.1.9: ESSL does not size arrays by their use.
    context.error(variable.span, "array-needs-size"_diag,
                  "in ESSL, an array needs a size or an initializer");
    return false;
  }
  return true;
}

// `float a[]; float a[4];` gives an array its size.
bool resize_array(Context& context, const Variable& redeclared) {
  const Symbol symbol = context.scopes.find(redeclared.name);
  if (symbol.kind != Symbol::Kind::Variable ||
      !context.scopes.is_in_current_scope(redeclared.name)) {
    return false;
  }
  Variable& earlier = context.shader[symbol.variable];
  const Type& before = context.types[earlier.type];
  const Type& after = context.types[redeclared.type];
  const bool was_sized_by_layout =
      is_arrayed_io(context, earlier.qualifiers) && earlier.type == redeclared.type;
  if (!(before.is_unsized_array() || was_sized_by_layout) || !after.is(TypeKind::Array) ||
      before.element != after.element ||
      earlier.qualifiers.storage != redeclared.qualifiers.storage || context.language.is_es()) {
    return false;
  }
  // A local's earlier elements cannot be seen any more, so a new variable can take its place.
  if (redeclared.initializer && !context.scopes.is_global()) {
    context.scopes.declare(redeclared.name, {.kind = Symbol::Kind::Poisoned});
    return false;
  }
  earlier.initializer = redeclared.initializer;
  if (!after.is_unsized_array() && after.length.value < earlier.implied_length) {
    // GLSL 4.60 section 4.1.9: the earlier index would be out of bounds.
    context.error(redeclared.span, "array-shorter-than-index"_diag,
                  "'{}' has already been indexed with {}", context.text(earlier.name),
                  earlier.implied_length - 1);
  }
  const bool was_unplaced = locations_await_size(context, symbol.variable);
  earlier.type = redeclared.type;
  if (is_arrayed_io(context, earlier.qualifiers)) {
    declare_arrayed_variable(context, symbol.variable);
  }
  if (was_unplaced && !locations_await_size(context, symbol.variable)) {
    place_locations(context, symbol.variable);
  }
  return true;
}

// Shared blocks all alias each other, and so leave no room for anything else.
void check_shared_kind(Context& context, const Variable& variable) {
  if (variable.qualifiers.storage != Storage::Shared) {
    return;
  }
  const bool is_block = context.types.is_block(context.types.without_arrays(variable.type));
  if (std::exchange(context.interface_state.shares_blocks, is_block).value_or(is_block) !=
      is_block) {
    context.error(variable.span, "shared-blocks-and-variables"_diag,
                  "a shader cannot have both 'shared' blocks and other 'shared' variables");
  }
}

}  // namespace

void check_single_storage(Context& context, VariableId variable) {
  const Storage storage = context.shader[variable].qualifiers.storage;
  const LayoutFlags kinds = context.shader.layout_of(variable).flags &
                            LayoutFlags{LayoutFlag::PushConstant, LayoutFlag::ShaderRecord};
  // GL_NV_push_constant_bank's layouts are the only decorations of a push constant block.
  const auto has_own_bank = [&](VariableId id) {
    return kinds.has(LayoutFlag::PushConstant) && !context.shader.layout_of(id).decorations.empty();
  };
  if ((!kSingleStorages.has(storage) && kinds.empty()) || has_own_bank(variable)) {
    return;
  }
  for (const VariableId earlier : context.shader.globals) {
    if (context.shader[earlier].qualifiers.storage == storage && !has_own_bank(earlier) &&
        (kinds.empty() || context.shader.layout_of(earlier).flags.has_any(kinds))) {
      const std::string_view what =
          kinds.empty() ? spelling(storage)
                        : (storage == Storage::Uniform ? "push_constant" : "shaderRecordEXT");
      // GLSL 4.60 section 4.4.3 for push constants, and GL_EXT_ray_tracing and GL_EXT_mesh_shader
      // for the rest: the stage is handed one such piece of memory.
      context
          .error(context.shader[variable].span, "storage-declared-twice"_diag,
                 "a shader can have only one '{}'", what)
          .note(context.shader[earlier].span, "the first is declared here");
      return;
    }
  }
}

VariableId declare_variable(Context& context, WrittenQualifiers& written,
                            const Declarator& declarator, std::optional<ExprId> initializer) {
  const bool is_global = context.scopes.is_global();
  if (is_global && !initializer && redeclare_builtin_variable(context, written, declarator)) {
    return {};
  }
  Storage storage = is_global ? written.storage_or(Storage::Global) : Storage::Local;
  const bool is_fetched =
      storage == Storage::In && written.has(Qualifier::CopyOut) && context.has(kFramebufferFetch);
  storage = is_fetched ? Storage::Out : storage;
  drop_ignored_qualifiers(context, written, Qualified::Variable, storage, declarator.type);
  Variable variable = {.name = declarator.name,
                       .type = declarator.type,
                       .span = declarator.span,
                       .qualifiers = {.storage = storage, .flags = written.flags - kDirections}};
  if (is_fetched) {
    variable.qualifiers.flags.add(Qualifier::CopyIn);
    context.body.fetches_framebuffer = true;
  }
  bool is_sound = check_qualifiers(context, written, storage, variable.type) &&
                  check_type(context, variable) &&
                  check_subroutine_variable(context, written, variable);
  variable.qualifiers.precision =
      resolve_precision(context, written.precision, variable.type, variable.span);
  if (is_sound &&
      (!written.layout.empty() || !written.decorations.empty() || written.storage_class)) {
    // A `spirv_storage_class` takes the layouts of a payload, which has a location and no other.
    const std::optional<Layout> layout =
        apply_layout(context, written,
                     {.storage = written.storage_class ? Storage::RayPayload : storage,
                      .place = LayoutPlace::Variable,
                      .texel = context.types[variable.type].scalar,
                      .ignores_others = context.language.is_enabled(Ext::EXT_descriptor_heap) &&
                                        has_layout_argument(context, written, "descriptor_heap")});
    variable.qualifiers.layout = layout ? context.types.add_layout(*layout) : LayoutId{};
    is_sound = layout.has_value();
  }
  if (is_sound && written.has(Qualifier::PerView)) {
    variable.type = size_view_dimension(context, variable.type, 1, variable.span);
  }
  if (initializer) {
    initialize_variable(context, variable, is_sound ? *initializer : ExprId{});
  } else if (written.has(Qualifier::Const)) {
    // GLSL 4.60 section 4.3.2: nothing can write it later.
    context.error(variable.span, "const-needs-initializer"_diag,
                  "'{}' is 'const', so it needs an initializer", context.text(variable.name));
    variable.type = {};
  } else if (context.types[variable.type].is(TypeKind::Void) ||
             (is_sound && !check_lengths(context, variable))) {
    variable.type = {};
  }
  if (const Layout::Number id = context.types[variable.qualifiers.layout].constant_id) {
    make_specialization_constant(context, variable, *id, written.span);
  }
  if (context.types[variable.type].is(TypeKind::Array) && resize_array(context, variable)) {
    return {};
  }
  const VariableId id = context.shader.variables.add(variable);
  declare_symbol(context, variable.name,
                 {.kind = Symbol::Kind::Variable, .variable = id, .span = variable.span});
  if (is_global) {
    place_global(context, id, is_sound);
  }
  return id;
}

void place_global(Context& context, VariableId variable, bool has_sound_layout) {
  const Variable declared = context.shader[variable];
  const Qualifiers& qualifiers = declared.qualifiers;
  check_single_storage(context, variable);
  check_shared_kind(context, declared);
  context.shader.globals.push_back(variable);
  if (!has_sound_layout || !declared.type || qualifiers.storage == Storage::Global) {
    return;
  }
  const size_t errors = context.diagnostics.error_count();
  if (qualifiers.storage == Storage::In || qualifiers.storage == Storage::Out) {
    if (!declared.is_builtin && !check_stage_has(context, qualifiers, declared.span)) {
      return;
    }
    const bool cannot_interpolate =
        !declared.is_builtin &&
        context.types[declared.type].traits.has_any({Trait::Integer, Trait::Bits64}) &&
        !context.types.is_block(context.types.without_arrays(declared.type));
    // GL_EXT_mesh_shader needs no `flat` here, but Vulkan wants Flat on every such variable.
    if (cannot_interpolate && qualifiers.storage == Storage::In &&
        qualifiers.has(Qualifier::PerPrimitive)) {
      context.shader[variable].qualifiers.flags.add(Qualifier::Flat);
    }
    if (is_arrayed_io(context, qualifiers)) {
      declare_arrayed_variable(context, variable);
    }
    const TypeId type = per_vertex_type(context, context.shader[variable].type, qualifiers);
    if (!context.types.is_block(context.types.without_arrays(type))) {
      check_varying_type(context, type, qualifiers, declared.span, false);
    }
    if (qualifiers.storage == Storage::Out) {
      place_output(context, variable);
    }
  } else if (qualifiers.storage == Storage::Uniform || qualifiers.storage == Storage::Buffer) {
    check_resource(context, variable);
  }
  if (context.diagnostics.error_count() == errors && !locations_await_size(context, variable)) {
    place_locations(context, variable);
  }
}

void declare_nothing(Context& context, const WrittenQualifiers& written, TypeId type, Span span) {
  const Type& shape = context.types[type];
  if (shape.is(TypeKind::AtomicCounter) && written.storage == Storage::Uniform) {
    const std::optional<Layout> layout =
        apply_layout(context, written, {Storage::Uniform, LayoutPlace::Variable});
    if (layout && layout->binding && layout->offset) {
      set_counter_offset(context, *layout->binding, *layout->offset);
    }
    return;
  }
  // As glslc: what would be wrong on a variable, or is meant for the whole stage, is still wrong.
  if (context.language.follows(kAsGlslc) && context.scopes.is_global()) {
    const Storage storage = written.storage_or(Storage::Global);
    check_memory_qualifiers(context, written, type, storage);
    apply_layout(context, written, {storage, LayoutPlace::Type});
  }
  if (shape.is_unsized_array() && context.language.is_es()) {
    // ESSL 3.20 section 4.1.9 holds for an empty declaration too.
    context.error(span, "array-needs-size"_diag,
                  "in ESSL, an array needs a size or an initializer");
  } else if (written.has(Qualifier::Precise) && context.language.follows(kDriverRules)) {
    // As Mesa: GLSL 4.60 section 4.9 qualifies the computation of a variable, and here is none.
    forbid(context, written, Qualifier::Precise, "a type");
  } else if (written.precision != Precision::None) {
    resolve_precision(context, written.precision, type, span);
  }
}

}  // namespace gliss::glsl
