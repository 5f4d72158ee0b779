#include "lower/decorations.h"

#include "lower/constants.h"
#include "lower/debug/source_info.h"
#include "lower/intrinsics.h"
#include "lower/types.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

using glsl::LayoutFlag;
using glsl::Qualifier;
using glsl::Storage;
using glsl::TypeKind;
using spirv::Decoration;
using spirv::StorageClass;

struct QualifierRow {
  glsl::QualifierSet qualifiers;
  Decoration decoration;
};

constexpr QualifierRow kStageQualifiers[] = {
    {Qualifier::Flat, Decoration::Flat},
    {Qualifier::NoPerspective, Decoration::NoPerspective},
    {Qualifier::ExplicitInterpolation, Decoration::ExplicitInterpAMD},
    {Qualifier::PerVertex, Decoration::PerVertexKHR},
    {Qualifier::Centroid, Decoration::Centroid},
    {Qualifier::Sample, Decoration::Sample},
    {Qualifier::Patch, Decoration::Patch},
    {Qualifier::PerPrimitive, Decoration::PerPrimitiveEXT},
    {Qualifier::PerView, Decoration::PerViewNV},
    {Qualifier::PerTask, Decoration::PerTaskNV},
    {Qualifier::Invariant, Decoration::Invariant},
};

constexpr QualifierRow kAccessQualifiers[] = {
    {Qualifier::Restrict, Decoration::Restrict},
    {Qualifier::ReadOnly, Decoration::NonWritable},
    {Qualifier::WriteOnly, Decoration::NonReadable},
};

// The Vulkan memory model forbids these, and has operands on each access instead.
constexpr QualifierRow kCoherenceQualifiers[] = {
    {Qualifier::Volatile, Decoration::Volatile},
    {glsl::kCoherenceQualifiers | Qualifier::Volatile, Decoration::Coherent},
};

void add_rows(Context& context, ir::Subject subject, glsl::QualifierSet qualifiers,
              std::span<const QualifierRow> rows) {
  for (const QualifierRow& row : rows) {
    if (qualifiers.has_any(row.qualifiers)) {
      context.module.decorate(subject, row.decoration);
    }
  }
}

void add_number(Context& context, ir::Subject subject, Decoration decoration,
                glsl::Layout::Number number) {
  if (number) {
    context.module.decorate(subject, decoration, *number);
  }
}

void add_passthrough(Context& context, ir::Subject subject, const glsl::Layout& layout) {
  if (layout.flags.has(LayoutFlag::Passthrough)) {
    context.module.decorate(subject, Decoration::PassthroughNV);
  }
}

bool is_stage_interface(Storage storage) {
  return storage == Storage::In || storage == Storage::Out;
}

// VUID-StandaloneSpirv-Flat-04744: every fragment input that cannot be interpolated is Flat,
// built-ins included.
bool is_implicitly_flat(const Context& context, TypeId type, const glsl::Qualifiers& qualifiers) {
  return context.stage() == Stage::Fragment && qualifiers.storage == Storage::In &&
         (context.types[qualifiers.layout].builtin ||
          qualifiers.has(Qualifier::ExplicitInterpolation)) &&
         context.types[type].traits.has_any({glsl::Trait::Integer, glsl::Trait::Bits64});
}

// What a variable and a block's member have in common as inputs and outputs.
void add_stage_qualifiers(Context& context, ir::Subject subject, TypeId type,
                          const glsl::Qualifiers& qualifiers) {
  const glsl::Layout& layout = context.types[qualifiers.layout];
  glsl::QualifierSet flags = qualifiers.flags;
  if (is_implicitly_flat(context, type, qualifiers)) {
    flags.add(Qualifier::Flat);
  }
  // VUID-StandaloneSpirv-Flat-06201 and 06202 forbid these where nothing is interpolated.
  const bool is_in = qualifiers.storage == Storage::In;
  if (context.stage() == (is_in ? Stage::Vertex : Stage::Fragment)) {
    flags.remove(
        {Qualifier::Flat, Qualifier::NoPerspective, Qualifier::Centroid, Qualifier::Sample});
  }
  add_rows(context, subject, flags, kStageQualifiers);
  add_passthrough(context, subject, layout);
  add_number(context, subject, Decoration::Location, layout.location);
  add_number(context, subject, Decoration::Component, layout.component);
  add_number(context, subject, Decoration::Index, layout.index);
  add_number(context, subject, Decoration::Offset, layout.xfb_offset);
}

void decorate_block(Context& context, Value type, const glsl::Struct& block) {
  const glsl::Layout& layout = context.types[block.qualifiers.layout];
  const bool is_buffer_block =
      block.qualifiers.storage == Storage::Buffer && !uses_storage_buffer_class(context, layout);
  context.module.decorate(type, is_buffer_block ? Decoration::BufferBlock : Decoration::Block);
  for (uint32_t index = 0; index < block.members.size(); ++index) {
    const glsl::Member& member = block.members[index];
    if (const std::optional<spirv::BuiltIn> builtin =
            context.types[member.qualifiers.layout].builtin) {
      context.module.decorate({type, index}, *builtin);
    }
    if (is_stage_interface(block.qualifiers.storage)) {
      // VUID-StandaloneSpirv-PerVertexKHR-06777: only a variable may have this one.
      glsl::Qualifiers own = member.qualifiers;
      own.flags.remove(Qualifier::PerVertex);
      add_stage_qualifiers(context, {type, index}, member.type, own);
    } else {
      add_memory_qualifiers(context, {type, index}, member.qualifiers.flags);
    }
  }
}

void decorate_stage_block(Context& context, Value variable, const glsl::Variable& declaration) {
  const glsl::Layout& layout = context.types[declaration.qualifiers.layout];
  bool members_have_locations = false;
  for (const glsl::Member& member :
       context.types.members(context.types.without_arrays(declaration.type))) {
    const glsl::Layout& own = context.types[member.qualifiers.layout];
    members_have_locations = members_have_locations || own.location;
    add_number(context, variable, Decoration::XfbBuffer, own.xfb_buffer);
    add_number(context, variable, Decoration::XfbStride, own.xfb_stride);
  }
  // VUID-StandaloneSpirv-Location-04918: a block or its members have locations, and never both.
  if (!members_have_locations) {
    add_number(context, variable, Decoration::Location, layout.location);
  }
  add_passthrough(context, variable, layout);
  // These say what the block's outer array is, or that it has none.
  const glsl::QualifierSet of_whole = {Qualifier::Patch, Qualifier::PerVertex};
  add_rows(context, variable, declaration.qualifiers.flags & of_whole, kStageQualifiers);
}

void decorate_stage_variable(Context& context, Value variable, const glsl::Variable& declaration) {
  const glsl::Layout& layout = context.types[declaration.qualifiers.layout];
  if (context.types.is_block(context.types.without_arrays(declaration.type))) {
    decorate_stage_block(context, variable, declaration);
  } else {
    add_stage_qualifiers(context, variable, declaration.type, declaration.qualifiers);
  }
  add_number(context, variable, Decoration::XfbBuffer, layout.xfb_buffer);
  add_number(context, variable, Decoration::XfbStride, layout.xfb_stride);
  // Stream 0 is the default, and saying so would need the GeometryStreams capability.
  if (layout.stream.value_or(0) != 0) {
    add_number(context, variable, Decoration::Stream, layout.stream);
  }
}

void decorate_resource(Context& context, Value variable, const glsl::Variable& declaration,
                       StorageClass storage) {
  const glsl::Layout& layout = context.types[declaration.qualifiers.layout];
  add_number(context, variable, Decoration::Binding, layout.binding);
  // Only OpenGL numbers uniforms.
  if (!context.shader.language.follows(glsl::Rules::Vulkan)) {
    add_number(context, variable, Decoration::Location, layout.location);
  }
  add_number(context, variable, Decoration::InputAttachmentIndex, layout.input_attachment_index);
  // glslc lets a struct of values have these, but only memory that can be written may be decorated.
  const TypeId element = context.types.without_arrays(declaration.type);
  if (!context.types[element].is(TypeKind::Struct) || context.types.is_block(element)) {
    add_memory_qualifiers(context, variable, declaration.qualifiers.flags);
  }
  if (storage == StorageClass::AtomicCounter) {
    add_number(context, variable, Decoration::Offset, layout.offset);
  } else if (layout.set || context.shader.language.target().is_vulkan()) {
    context.module.decorate(variable, Decoration::DescriptorSet,
                            layout.set.value_or(context.options.bindings.default_set));
  }
}

}  // namespace

void add_memory_qualifiers(Context& context, ir::Subject subject, glsl::QualifierSet qualifiers) {
  if (!qualifiers.has_any(glsl::kMemoryQualifiers)) {
    return;
  }
  add_rows(context, subject, qualifiers, kAccessQualifiers);
  if (!context.uses_vulkan_memory_model()) {
    add_rows(context, subject, qualifiers, kCoherenceQualifiers);
  }
}

bool uses_storage_buffer_class(const Context& context, const glsl::Layout& block_layout) {
  return context.targets(SpirvVersion::V1_3) || context.needs_storage_buffer_class ||
         block_layout.flags.has_any({LayoutFlag::BufferReference, LayoutFlag::ShaderRecord,
                                     LayoutFlag::DescriptorHeap, LayoutFlag::BufferType}) ||
         context.shader.language.pragmas().has_any(
             {glsl::Pragma::UseStorageBuffer, glsl::Pragma::UseVariablePointers});
}

void decorate_matrix_member(Context& context, ir::Subject subject, const glsl::Member& member,
                            const MemoryLayout& memory_layout) {
  if (context.types[context.types.without_arrays(member.type)].is(TypeKind::Matrix)) {
    const glsl::MemoryRules rules = context.footprints.rules_of(member, *memory_layout.rules);
    context.module.decorate(subject, rules.row_major ? Decoration::RowMajor : Decoration::ColMajor);
    context.module.decorate(subject, Decoration::MatrixStride,
                            context.footprints.matrix_stride(member.type, rules));
  }
}

void decorate_access(Context& context, Value memory, glsl::QualifierSet qualifiers) {
  add_rows(context, memory, qualifiers - Qualifier::Restrict, kAccessQualifiers);
}

void decorate_struct(Context& context, Value type, glsl::StructId structure,
                     const MemoryLayout& memory_layout) {
  const glsl::Struct& declaration = context.types[structure];
  set_name(context, type, declaration.name);
  const std::span<const uint64_t> offsets = memory_layout.rules
                                                ? member_offsets(context, structure, memory_layout)
                                                : std::span<const uint64_t>();
  for (uint32_t index = 0; index < declaration.members.size(); ++index) {
    const glsl::Member& member = declaration.members[index];
    const ir::Subject subject(type, index);
    set_name(context, subject, member.name);
    if (is_relaxed(context, member.type, member.qualifiers.precision)) {
      context.module.decorate(subject, Decoration::RelaxedPrecision);
    }
    if (memory_layout.rules) {
      context.module.decorate(subject, Decoration::Offset, static_cast<uint32_t>(offsets[index]));
      decorate_matrix_member(context, subject, member, memory_layout);
    }
    add_spelled_decorations(context, subject, context.types[member.qualifiers.layout]);
  }
  if (declaration.is_block) {
    decorate_block(context, type, declaration);
  }
}

void decorate_interface_variable(Context& context, Value variable,
                                 const glsl::Variable& declaration, StorageClass storage) {
  const glsl::Layout& layout = context.types[declaration.qualifiers.layout];
  if (is_relaxed(context, declaration.type, declaration.qualifiers.precision)) {
    context.module.decorate(variable, Decoration::RelaxedPrecision);
  }
  if (layout.builtin) {
    context.module.decorate(variable, *layout.builtin);
  }
  switch (storage) {
    case StorageClass::Input:
    case StorageClass::Output:
      decorate_stage_variable(context, variable, declaration);
      break;
    case StorageClass::Uniform:
    case StorageClass::UniformConstant:
    case StorageClass::StorageBuffer:
    case StorageClass::AtomicCounter:
    case StorageClass::TileAttachmentQCOM:
      decorate_resource(context, variable, declaration, storage);
      break;
    case StorageClass::TileImageEXT:
      add_number(context, variable, Decoration::Location, layout.location);
      break;
    default:
      // Only the NV instructions find a payload by its location; the others take a pointer.
      if (context.is_enabled(glsl::Ext::NV_ray_tracing) || layout.storage_class) {
        add_number(context, variable, Decoration::Location, layout.location);
      }
      break;
  }
  add_spelled_decorations(context, variable, layout);
}

void decorate_aliasing(Context& context, Value value, TypeId type,
                       const glsl::Qualifiers& qualifiers) {
  if (!context.types[context.types.without_arrays(type)].is(TypeKind::Reference)) {
    return;
  }
  ir::Module& module = context.module;
  const bool is_restrict = qualifiers.has(Qualifier::Restrict);
  if (module.type_of(value) != lower_type(context, type)) {
    module.decorate(value, is_restrict ? Decoration::RestrictPointer : Decoration::AliasedPointer);
  } else if (context.types[type].is(TypeKind::Reference)) {
    module.decorate(value, is_restrict ? Decoration::Restrict : Decoration::Aliased);
  }
}

void decorate_private(Context& context, Value value, TypeId type,
                      const glsl::Qualifiers& qualifiers) {
  if (is_relaxed(context, type, qualifiers.precision)) {
    context.module.decorate(value, Decoration::RelaxedPrecision);
  }
  decorate_aliasing(context, value, type, qualifiers);
  add_spelled_decorations(context, value, context.types[qualifiers.layout]);
}

void add_spelled_decorations(Context& context, ir::Subject subject, const glsl::Layout& layout) {
  // In the order of glsl::DecorationOrMode::OperandKind.
  constexpr ir::Annotation::Form kForms[] = {
      ir::Annotation::Form::Literals, ir::Annotation::Form::Ids, ir::Annotation::Form::Strings};
  for (const glsl::DecorationOrMode& annotation : context.shader.annotations[layout.decorations]) {
    context.module.add_annotation(subject, static_cast<Decoration>(annotation.code),
                                  annotation_operands(context, annotation),
                                  kForms[static_cast<size_t>(annotation.operand_kind)]);
  }
}

SmallVector<ir::Operand> annotation_operands(Context& context,
                                             const glsl::DecorationOrMode& annotation) {
  SmallVector<ir::Operand> operands;
  for (const ExprId operand : context.shader.expr_lists[annotation.operands]) {
    if (annotation.operand_kind == glsl::DecorationOrMode::OperandKind::Ids) {
      const glsl::Expr& id = context.shader[operand];
      operands.push_back(id.is_constant() ? lower_constant(context, operand)
                                          : variable_lvalue(context, id.variable()).base);
    } else {
      operands.append(literal_words(context, operand));
    }
  }
  return operands;
}

}  // namespace gliss::lower
