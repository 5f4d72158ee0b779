#include "glsl/check/declarations/memory_qualifiers.h"

namespace gliss::glsl {

QualifierSet meaningful_memory_qualifiers(const Context& context, TypeId type, Storage storage) {
  const Type& element = context.types[context.types.without_arrays(type)];
  // GLSL 4.60 section 4.10: they describe memory that other invocations can reach. The extensions
  // for references, tensors and heaps add their own types.
  if (storage == Storage::Buffer || element.is(TypeKind::Image) ||
      element.is(TypeKind::Reference) || element.is(TypeKind::Tensor) ||
      element.has(Trait::BufferType)) {
    return kMemoryQualifiers;
  }
  const bool is_for_spirv = context.language.follows(kSpirvRules);
  // GL_KHR_memory_scope_semantics adds shared variables and uniform blocks. As glslc, a parameter
  // may repeat the qualifiers of any argument.
  if (is_for_spirv && (storage == Storage::Shared || storage == Storage::Parameter ||
                       (storage == Storage::Uniform && !element.has(Trait::Opaque)))) {
    return kMemoryQualifiers;
  }
  QualifierSet allowed;
  // GL_EXT_nontemporal_keyword and GL_KHR_memory_scope_semantics: these suit read-only memory too.
  if (element.is_image_like() || storage == Storage::Uniform) {
    allowed.add({Qualifier::Nontemporal, Qualifier::NonPrivate});
  }
  // As glslc, for shaders that were ported from C.
  if (is_for_spirv && storage == Storage::Local) {
    allowed.add(Qualifier::Volatile);
  }
  return allowed;
}

bool check_memory_qualifiers(Context& context, const WrittenQualifiers& written, TypeId type,
                             Storage storage) {
  return !type || !written.flags.has_any(kMemoryQualifiers) ||
         forbid(context, written,
                kMemoryQualifiers - meaningful_memory_qualifiers(context, type, storage),
                "anything but an image or a buffer");
}

}  // namespace gliss::glsl
