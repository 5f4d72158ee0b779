#include "glsl/check/interface/heaps.h"

#include <unordered_set>
#include <vector>

#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/interface/resources.h"

namespace gliss::glsl {
namespace {

constexpr Flags<TypeKind> kResourceKinds = {TypeKind::Texture, TypeKind::Image,
                                            TypeKind::SubpassInput, TypeKind::AccelerationStructure,
                                            TypeKind::Tensor};

bool suits_heap(const Types& types, TypeId descriptor, Storage heap) {
  const TypeKind kind = types[descriptor].kind;
  return heap == Storage::SamplerHeap ? kind == TypeKind::Sampler
                                      : kResourceKinds.has(kind) || types.is_block(descriptor);
}

// An opaque type within `type` that `is_sought` holds for, or null.
template <typename IsSought>
TypeId find_descriptor(const Types& types, TypeId type, const IsSought& is_sought) {
  std::unordered_set<uint32_t> seen;
  for (std::vector<TypeId> pending = {type}; !pending.empty();) {
    const TypeId part = types.without_arrays(pending.back());
    pending.pop_back();
    if (!types[part].has(Trait::Opaque) || !seen.insert(part.index).second) {
      continue;
    }
    if (types[part].is(TypeKind::Struct) && !types.is_block(part)) {
      for (const Member& member : types.members(part)) {
        pending.push_back(member.type);
      }
    } else if (is_sought(part)) {
      return part;
    }
  }
  return {};
}

// GL_EXT_descriptor_heap has no combined samplers, which the option would make of textures. It
// would also drop the samplers that they need.
bool check_stays_separate(Context& context, TypeId type, Span span) {
  const auto is_combined = [&](TypeId part) {
    return context.types[part].is(TypeKind::Texture) || context.types[part].is(TypeKind::Sampler);
  };
  if (!context.options.bindings.auto_combined_image_sampler ||
      !find_descriptor(context.types, type, is_combined)) {
    return true;
  }
  context.error(span, "heap-combined-automatically"_diag,
                "a heap's textures and samplers cannot be combined automatically");
  return false;
}

// Whether every index on the way to it is a constant, so that reading it has no other effect.
bool is_fixed_selection(const Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  for (; shader[expr].kind != ExprKind::Variable; expr = shader.operand(expr, 0)) {
    if (shader[expr].kind == ExprKind::Index && !shader[shader.operand(expr, 1)].is_constant()) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool check_heap_array(Context& context, const Variable& variable) {
  const Types& types = context.types;
  const Layout& layout = types[variable.qualifiers.layout];
  const TypeId element = types.without_arrays(variable.type);
  if (!layout.flags.has(LayoutFlag::DescriptorHeap)) {
    if (layout.heap_offset && !is_heap(variable.qualifiers.storage)) {
      // As glslc, which passes over it.
      context.diagnostics.pedantic(variable.span, "layout-ignored"_diag,
                                   "layout 'heap_offset' has no effect without 'descriptor_heap'");
    }
    if (layout.descriptor_size) {
      // GL_EXT_descriptor_heap: only a heap's descriptors have a stride.
      context.error(variable.span, "descriptor-stride-without-heap"_diag,
                    "'descriptor_stride' needs 'descriptor_heap'");
    }
    return !layout.descriptor_size;
  }
  if (layout.set || layout.binding) {
    // GL_EXT_descriptor_heap: a heap is indexed, and belongs to no set.
    context.error(variable.span, "heap-with-binding"_diag,
                  "'descriptor_heap' cannot be combined with 'set' or 'binding'");
  } else if (!suits_heap(types, element, Storage::ResourceHeap) &&
             !suits_heap(types, element, Storage::SamplerHeap)) {
    // GL_EXT_descriptor_heap: textures and samplers lie in different heaps, so nothing can be both.
    Report& report = context.error(variable.span, "heap-element-type"_diag,
                                   "a heap cannot hold a '{}'", context.type_name(element));
    if (types[element].is(TypeKind::CombinedSampler)) {
      report.note({}, "construct it from a texture and a sampler");
    }
  } else if (element == variable.type) {
    // GL_EXT_descriptor_heap: the index says where in the heap the descriptor is.
    context.error(variable.span, "heap-needs-array"_diag,
                  "only an array can have 'descriptor_heap'");
  } else {
    return check_stays_separate(context, element, variable.span);
  }
  return false;
}

bool check_heap_member(Context& context, const Member& member) {
  const Layout& layout = context.types[member.qualifiers.layout];
  const Storage heap = member.qualifiers.storage;
  const auto is_unsuited = [&](TypeId part) { return !suits_heap(context.types, part, heap); };
  if (const TypeId unsuited = find_descriptor(context.types, member.type, is_unsuited)) {
    // GL_EXT_structured_descriptor_heap: samplers lie in the sampler heap, and other descriptors in
    // the resource heap.
    context.error(member.span, "heap-element-type"_diag, "a '{}' cannot hold a '{}'",
                  spelling(heap), context.type_name(unsuited));
    return false;
  }
  if (layout.descriptor_size &&
      (*layout.descriptor_size == 0 || !context.types[member.type].has(Trait::Opaque))) {
    // GL_EXT_structured_descriptor_heap: it replaces the size that the device gives a descriptor.
    context.error(member.span, "descriptor-size"_diag,
                  "'descriptor_size' needs a descriptor, and a size above 0");
    return false;
  }
  return check_stays_separate(context, member.type, member.span) &&
         check_image_format(context, member.type, layout, member.span);
}

ExprId check_heap_offset(Context& context, ExprId offset) {
  if (!offset) {
    return {};
  }
  const Type& type = context.shader.type_of(offset);
  const Span span = context.span(offset);
  if (!type.is(TypeKind::Scalar) || !is_integer(type.scalar) ||
      integer_value(context, offset).value_or(0) < 0) {
    // GL_EXT_structured_descriptor_heap: it counts bytes from the start of the heap.
    return context.fail(span, "heap-offset"_diag,
                        "'heap_offset' must be an integer that is not negative");
  }
  if (context.shader[offset].is_constant()) {
    return offset;
  }
  const AccessPath path = access_path(context, offset);
  const bool is_read_only = path.storage == Storage::Uniform || path.storage == Storage::In ||
                            is_heap(path.storage) || path.qualifiers.has(Qualifier::ReadOnly);
  if (!path.variable || !is_read_only || !is_fixed_selection(context, offset)) {
    // GL_EXT_structured_descriptor_heap: it is read at each access, so it must not change.
    return context.fail(span, "heap-offset"_diag,
                        "'heap_offset' must be a constant or a read-only variable");
  }
  check_read(context, offset);
  return offset;
}

}  // namespace gliss::glsl
