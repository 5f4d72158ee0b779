#include "glsl/check/interface/blocks.h"

#include <algorithm>

#include "gliss/options.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/block_members.h"
#include "glsl/check/interface/heaps.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/offsets.h"
#include "glsl/check/interface/redeclarations.h"

namespace gliss::glsl {
namespace {

using layout::Packing;

constexpr QualifierSet kMemberOnlyQualifiers = {Qualifier::Flat,          Qualifier::Smooth,
                                                Qualifier::NoPerspective, Qualifier::Centroid,
                                                Qualifier::Sample,        Qualifier::Invariant};
constexpr Availability kVaryingBlocks = since(150, 320) | Ext::EXT_shader_io_blocks |
                                        Ext::OES_shader_io_blocks |
                                        Ext::ARB_separate_shader_objects;

bool check_storage(Context& context, const WrittenQualifiers& written, Storage storage, Span span) {
  if (!context.scopes.is_global()) {
    // GLSL 4.60 section 4.3.9: a block is part of the shader's interface.
    context.error(span, "block-not-global"_diag, "a block can be declared only at global scope");
    return false;
  }
  if (storage == Storage::Global || storage == Storage::TileImage ||
      (is_varying(storage) && written.storage) || (written.flags & kDirections) == kDirections) {
    // GLSL 4.60 section 4.3.9: the storage names the interface that the block belongs to.
    context.error(span, "block-storage"_diag, "a block must be 'uniform', 'buffer', 'in' or 'out'");
    return false;
  }
  if (context.stage() == (storage == Storage::In ? Stage::Vertex : Stage::Fragment) &&
      is_varying(storage)) {
    // GLSL 4.60 section 4.3.9: attributes and attachments are bound one variable at a time.
    context.error(span, "block-at-end-of-pipeline"_diag, "{} cannot be blocks",
                  storage == Storage::In ? "vertex inputs" : "fragment outputs");
    return false;
  }
  if (is_varying(storage)) {
    // Each kind of block came with a version or an extension of its own.
    return context.require(kVaryingBlocks, span, "an input or output block");
  }
  if (storage == Storage::Shared) {
    return context.require(only(Ext::EXT_shared_memory_block), span, "a 'shared' block");
  }
  return context.require(
      since(140, 300) | Ext::ARB_uniform_buffer_object | Ext::ARB_shader_storage_buffer_object,
      span, "a block");
}

// The storage that the options give a uniform or buffer block in place of its own.
std::optional<BlockStorage> backing_of(const Context& context, Name block, Storage storage) {
  std::optional<BlockStorage> chosen;
  for (const BlockBacking& backing : context.options.default_blocks.backings) {
    if ((storage == Storage::Uniform || storage == Storage::Buffer) &&
        backing.name == context.text(block)) {
      chosen = backing.storage;
    }
  }
  return chosen;
}

std::optional<Layout> block_layout(Context& context, const WrittenQualifiers& written,
                                   const Qualifiers& qualifiers,
                                   std::optional<BlockStorage> backing, const WrittenBlock& block) {
  const Storage storage = qualifiers.storage;
  const Span span = block.span;
  const bool is_only_type = storage == Storage::Buffer && !block.instance &&
                            has_layout_argument(context, written, "buffer_reference");
  std::optional<Layout> layout = apply_layout(
      context, written,
      {.storage = storage, .place = LayoutPlace::Block, .ignores_others = is_only_type});
  if (!layout) {
    return layout;
  }
  if (!lies_in_memory(qualifiers)) {
    if (layout->concerns_memory()) {
      // GLSL 4.60 section 4.4.5: packing, offsets and matrix order describe memory that the host
      // sees.
      context.error(span, "block-has-no-memory-layout"_diag,
                    "a block that is '{}' has no memory layout", spelling(storage));
      return std::nullopt;
    }
    return layout;
  }
  if (backing == BlockStorage::PushConstant) {
    layout->flags.add(LayoutFlag::PushConstant);
    layout->set = layout->binding = std::nullopt;
  } else if (backing) {
    layout->flags.remove(LayoutFlag::PushConstant);
  }
  if (is_heap(storage)) {
    layout->packing = layout->packing.value_or(Packing::Scalar);
    return layout;
  }
  const bool is_push_constant = layout->flags.has(LayoutFlag::PushConstant);
  const bool is_uniform_buffer = storage == Storage::Uniform && !is_push_constant;
  if (is_uniform_buffer && layout->packing == Packing::Std430) {
    // GLSL 4.60 section 4.4.5 keeps `std430` for storage blocks. GL_EXT_scalar_block_layout lifts
    // that.
    context.require(only(Ext::EXT_scalar_block_layout), span, "'std430' on a uniform block");
  }
  const InterfaceState& state = context.interface_state;
  const Layout defaults = storage == Storage::Uniform  ? state.uniform_defaults
                          : storage == Storage::Buffer ? state.buffer_defaults
                                                       : Layout{};
  if (!layout->packing && defaults.packing && !is_push_constant) {
    layout->packing = defaults.packing;
    layout->flags.add(defaults.flags);
  } else if (!layout->packing) {
    layout->packing = is_uniform_buffer ? Packing::Std140 : Packing::Std430;
    if (context.language.follows(Rules::OpenGL)) {
      layout->flags.add(LayoutFlag::UnspecifiedPacking);
    }
  }
  layout->order = layout->order == MatrixOrder::Inherited ? defaults.order : layout->order;
  return layout;
}

// Block names have one space for each kind of storage, and hide other global names from all.
void reserve_name(Context& context, const WrittenBlock& block, Storage storage) {
  const Symbol symbol = context.scopes.find(block.name);
  if (symbol.kind != Symbol::Kind::BlockName) {
    declare_symbol(context, block.name, {.kind = Symbol::Kind::BlockName, .span = block.span});
    return;
  }
  for (const StructId id : context.types.struct_ids()) {
    const Struct& earlier = context.types[id];
    if (id.index >= context.interface_state.first_struct.index && earlier.is_block &&
        earlier.name == block.name && earlier.qualifiers.storage == storage) {
      // GLSL 4.60 section 4.3.9: the API and other stages find a block by its name within its
      // interface.
      context
          .error(block.span, "block-redefinition"_diag, "redefinition of block '{}'",
                 context.text(block.name))
          .note(earlier.span, "first declared here");
      return;
    }
  }
}

// A reference type or a buffer type takes the block's name for itself.
StructId open_block(Context& context, const WrittenBlock& block, Storage storage, bool is_reference,
                    bool is_buffer_type) {
  const Symbol symbol = context.scopes.find(block.name);
  const Type& announced = context.types[symbol.type];
  if (is_reference && announced.is(TypeKind::Reference) &&
      !context.types[announced.structure].is_complete) {
    context.types[announced.structure].is_complete = true;
    return announced.structure;
  }
  if (!is_reference && !is_buffer_type) {
    reserve_name(context, block, storage);
  }
  return context.types.add_struct({.name = block.name, .span = block.span, .is_block = true});
}

void declare_buffer_type(Context& context, const WrittenBlock& block, StructId structure,
                         const Layout& layout) {
  if (block.instance || layout.set || layout.binding || layout.flags != LayoutFlag::BufferType) {
    // GL_EXT_structured_descriptor_heap: the block only describes what a heap's descriptor points
    // to.
    context.error(block.span, "buffer-type-has-instance"_diag,
                  "a 'buffer_type' block is only a type, with no instance or binding");
  }
  declare_symbol(context, block.name,
                 {.kind = Symbol::Kind::Type,
                  .type = context.types.struct_type(structure),
                  .span = block.span});
}

void declare_instance(Context& context, const WrittenBlock& block, StructId structure,
                      bool is_sound) {
  Variable variable = {.name = block.instance,
                       .type = context.types.struct_type(structure),
                       .span = block.instance ? block.instance_span : block.span,
                       .qualifiers = context.types[structure].qualifiers};
  if (!block.lengths.empty()) {
    variable.type = make_array_type(context, variable.type, block.lengths, variable.span);
    const Type& array = context.types[variable.type];
    const bool is_single = is_heap(variable.qualifiers.storage) ||
                           variable.qualifiers.storage == Storage::Shared ||
                           context.types[variable.qualifiers.layout].flags.has_any(
                               {LayoutFlag::PushConstant, LayoutFlag::ShaderRecord});
    const bool may_be_unsized = !context.language.is_es() ||
                                is_arrayed_io(context, variable.qualifiers) ||
                                context.language.follows(kSpirvRules);
    if (is_single) {
      // GLSL 4.60 section 4.4.3 for push constants. Shader records, heaps and `shared` blocks are
      // likewise one piece of memory each.
      context.error(variable.span, "block-cannot-be-array"_diag,
                    "this kind of block cannot be an array");
    } else if (std::find(block.lengths.begin() + (may_be_unsized ? 1 : 0), block.lengths.end(),
                         Extent{}) != block.lengths.end()) {
      // GLSL 4.60 section 4.3.9: the size says how many buffers are bound. Use can imply only the
      // outermost one.
      context.error(variable.span, "array-needs-size"_diag, "this array of blocks needs a size");
    } else if (context.language.is_es() && context.types[array.element].is(TypeKind::Array) &&
               !is_arrayed_io(context, variable.qualifiers)) {
      // ESSL 3.20 section 4.3.9 has no arrays of arrays of blocks.
      context.error(variable.span, "block-array-dimensions"_diag,
                    "in ESSL, an array of blocks has one dimension");
    }
  }
  const VariableId id = context.shader.variables.add(variable);
  declare_block_symbols(context, id);
  place_global(context, id, is_sound);
}

}  // namespace

void announce_reference(Context& context, Name name, Span span) {
  const Symbol symbol = context.scopes.find(name);
  if (symbol.kind == Symbol::Kind::Type && context.types[symbol.type].is(TypeKind::Reference) &&
      !context.types[context.types[symbol.type].structure].is_complete) {
    return;
  }
  const StructId structure = context.types.add_struct(
      {.name = name, .span = span, .is_block = true, .is_complete = false});
  declare_symbol(
      context, name,
      {.kind = Symbol::Kind::Type, .type = context.types.reference(structure), .span = span});
}

StructId declare_block(Context& context, WrittenQualifiers& written, WrittenBlock& block) {
  drop_ignored_qualifiers(
      context, written,
      context.text(block.name).starts_with("gl_") ? Qualified::BuiltinBlock : Qualified::Block,
      written.storage_or(Storage::Global));
  Qualifiers qualifiers = {.storage = written.storage_or(Storage::Global),
                           .flags = written.flags - kDirections};
  bool is_sound = check_storage(context, written, qualifiers.storage, block.span) &&
                  check_block_qualifiers(context, written, qualifiers.storage,
                                         context.types.scalar(ScalarType::Float));
  // GLSL 4.60 section 4.3.9: interpolation, `centroid`, `sample` and `invariant` belong to the
  // members.
  is_sound = is_sound &&
             forbid(context, written, kMemberOnlyQualifiers, "a whole block; qualify its members");
  // GLSL 1.40's blocks have no instance name. glslc allows one in every version.
  if (block.instance && context.language.follows(kDriverRules)) {
    context.require(
        since(150, 300) | Ext::ARB_shader_storage_buffer_object | Ext::ARB_separate_shader_objects,
        block.instance_span, "an instance name");
  }
  if (written.precision != Precision::None) {
    // GLSL 4.60 section 4.7.3: a precision belongs to a number or an opaque type.
    context.error(written.span, "precision-on-block"_diag, "a block cannot have a precision");
  }
  if (is_sound && redeclare_builtin_block(context, written, block)) {
    return {};
  }
  const std::optional<BlockStorage> backing = backing_of(context, block.name, qualifiers.storage);
  if (backing) {
    qualifiers.storage = backing == BlockStorage::Buffer ? Storage::Buffer : Storage::Uniform;
  }
  if (!is_sound && context.text(block.name).starts_with("gl_")) {
    return {};
  }
  const std::optional<Layout> layout =
      is_sound ? block_layout(context, written, qualifiers, backing, block) : std::nullopt;
  qualifiers.layout = layout ? context.types.add_layout(*layout) : LayoutId{};
  const bool is_reference = has_layout_argument(context, written, "buffer_reference");
  const bool is_buffer_type = layout && layout->flags.has(LayoutFlag::BufferType);
  const StructId structure =
      open_block(context, block, qualifiers.storage, is_reference, is_buffer_type);
  context.types[structure].qualifiers = qualifiers;
  const size_t errors = context.diagnostics.error_count();
  add_block_members(context, structure, block.members);
  is_sound = layout && context.diagnostics.error_count() == errors;
  if (is_sound) {
    check_offsets(context, structure);
  }
  if (is_buffer_type) {
    declare_buffer_type(context, block, structure, *layout);
  } else if (!is_reference || block.instance) {
    declare_instance(context, block, structure, is_sound);
  }
  return structure;
}

void declare_block_symbols(Context& context, VariableId variable) {
  const Variable& declared = context.shader[variable];
  const auto declare = [&](Name name, const Symbol& symbol) {
    if (declared.is_builtin || (context.text(name).starts_with("gl_") && !declared.name)) {
      context.scopes.declare_global(name, symbol);
    } else {
      declare_symbol(context, name, symbol);
    }
  };
  if (declared.name) {
    declare(declared.name,
            {.kind = Symbol::Kind::Variable, .variable = variable, .span = declared.span});
    return;
  }
  uint32_t index = 0;
  for (const Member& member : context.types.members(declared.type)) {
    declare(member.name, {.kind = Symbol::Kind::BlockMember,
                          .variable = variable,
                          .member = index++,
                          .span = member.span});
  }
}

}  // namespace gliss::glsl
