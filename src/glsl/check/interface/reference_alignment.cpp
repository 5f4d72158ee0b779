#include "glsl/check/interface/reference_alignment.h"

#include <vector>

#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {
namespace {

// As glslc and the validator, a reference that is stored in the block does not count as a scalar.
uint32_t largest_scalar_bytes(Context& context, TypeId type) {
  if (context.types[type].has(Trait::Reference) && !context.types[type].has(Trait::Bits64)) {
    return 0;
  }
  return context.interface_state.footprints.of(type, {layout::Packing::Scalar}).alignment;
}

bool has_underaligned_block(Context& context) {
  for (const StructId id : context.types.struct_ids()) {
    const Struct& block = context.types[id];
    const Layout::Number alignment = context.types[block.qualifiers.layout].buffer_reference_align;
    if (!alignment) {
      continue;
    }
    for (const Member& member : block.members) {
      if (largest_scalar_bytes(context, member.type) > *alignment) {
        return true;
      }
    }
  }
  return false;
}

bool selects_part(const Expr& node) {
  return node.kind == ExprKind::Member || node.kind == ExprKind::Index;
}

// The block of the reference that `access` goes through last, or null.
StructId referenced_block(const Shader& shader, ExprId access) {
  while (selects_part(shader[access])) {
    access = shader.operand(access, 0);
    if (shader.type_of(access).is(TypeKind::Reference)) {
      return shader.type_of(access).structure;
    }
  }
  return {};
}

}  // namespace

// GL_EXT_buffer_reference: the alignment is at least the size of the block's largest scalar. Vulkan
// asks that of each access (VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314), and glslc compiles
// a block whose large scalars are left alone, so only an access is refused.
void check_reference_alignment(Context& context) {
  if (context.diagnostics.has_errors() || !has_underaligned_block(context)) {
    return;
  }
  const Shader& shader = context.shader;
  // An aggregate is not accessed as a whole where a part of it is selected.
  std::vector<bool> is_narrowed(shader.exprs.bound());
  for (const ExprId id : shader.exprs.ids()) {
    if (selects_part(shader[id]) &&
        !shader.type_of(shader.operand(id, 0)).is(TypeKind::Reference)) {
      is_narrowed[shader.operand(id, 0).index] = true;
    }
  }
  for (const ExprId id : shader.exprs.ids()) {
    const Struct& block =
        context.types[is_narrowed[id.index] ? StructId{} : referenced_block(shader, id)];
    const Layout::Number alignment = context.types[block.qualifiers.layout].buffer_reference_align;
    if (alignment && largest_scalar_bytes(context, shader[id].type) > *alignment) {
      context
          .error(shader[id].span, "reference-align-too-small"_diag,
                 "this access needs an alignment of {}, but 'buffer_reference_align' is {}",
                 largest_scalar_bytes(context, shader[id].type), *alignment)
          .note(block.span, "the block is declared here");
      return;
    }
  }
}

}  // namespace gliss::glsl
