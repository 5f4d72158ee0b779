#include "glsl/check/declarations/qualifiers.h"

#include "gliss/options.h"

namespace gliss::glsl {
namespace {

using Class = QualifierClass;
using enum Qualifier;

constexpr Availability kAnyOrder = since(420, 310) | Ext::ARB_shading_language_420pack;

constexpr QualifierWord flag(InlineText<23> name, Class kind, QualifierSet flags,
                             Availability availability = kAlways,
                             Availability reserved = kNowhere) {
  return {.name = name,
          .kind = kind,
          .flags = flags,
          .availability = availability,
          .reserved = reserved};
}

constexpr QualifierWord storage(InlineText<23> name, Storage value, Availability availability,
                                Availability reserved = kNowhere) {
  return {.name = name,
          .kind = Class::Storage,
          .storage = value,
          .availability = availability,
          .reserved = reserved};
}

// Is a keyword in every stage once its extension is on.
constexpr QualifierWord stage_storage(InlineText<23> name, Storage value, Ext extension,
                                      Stages stages) {
  const Availability enabled =
      extension == Ext::EXT_ray_tracing ? only(extension) | Ext::EXT_ray_query : only(extension);
  return storage(name, value, enabled.in(stages), enabled);
}

constexpr QualifierWord precision(InlineText<23> name, Precision value) {
  return {.name = name,
          .kind = Class::Precision,
          .precision = value,
          .availability = since(130, 100) | Ext::NV_desktop_lowp_mediump,
          .reserved = desktop(120)};
}

constexpr QualifierWord memory(InlineText<23> name, Qualifier value) {
  return flag(
      name, Class::Free, value,
      since(420, 310) | Ext::ARB_shader_image_load_store | Ext::ARB_shader_storage_buffer_object,
      value == Volatile ? kAlways : es(300));
}

constexpr QualifierWord scoped(InlineText<23> name, Qualifier value) {
  return flag(name, Class::Free, value, only(Ext::KHR_memory_scope_semantics));
}

constexpr Stages kTracing = {Stage::RayGeneration, Stage::ClosestHit, Stage::Miss};
constexpr Stages kTraced = {Stage::AnyHit, Stage::ClosestHit, Stage::Miss};
constexpr Stages kHit = {Stage::Intersection, Stage::AnyHit, Stage::ClosestHit};
constexpr Availability kHeapBlocks = only(Ext::EXT_structured_descriptor_heap).under(kVulkanRules);
constexpr Availability kLegacy = kAlways.until(420, 300);

constexpr QualifierWord kWords[] = {
    flag("const", Class::Storage, Const),
    flag("in", Class::Direction, CopyIn),
    flag("out", Class::Direction, CopyOut),
    flag("inout", Class::Direction, {CopyIn, CopyOut}),
    storage("uniform", Storage::Uniform, kAlways),
    storage("buffer", Storage::Buffer, since(430, 310) | Ext::ARB_shader_storage_buffer_object),
    storage("shared", Storage::Shared,
            (since(430, 310) | Ext::ARB_compute_shader).in(kWorkgroupStages), since(430, 310)),
    storage("attribute", Storage::In, kLegacy.in(Stage::Vertex), kAlways),
    storage("varying", Storage::Out, kLegacy.in(Stage::Vertex), kAlways),
    storage("varying", Storage::In, kLegacy.in(Stage::Fragment)),
    stage_storage("rayPayloadEXT", Storage::RayPayload, Ext::EXT_ray_tracing,
                  kTracing | Stage::AnyHit),
    stage_storage("rayPayloadNV", Storage::RayPayload, Ext::NV_ray_tracing,
                  kTracing | Stage::AnyHit),
    stage_storage("rayPayloadInEXT", Storage::RayPayloadIn, Ext::EXT_ray_tracing, kTraced),
    stage_storage("rayPayloadInNV", Storage::RayPayloadIn, Ext::NV_ray_tracing, kTraced),
    stage_storage("hitAttributeEXT", Storage::HitAttribute, Ext::EXT_ray_tracing, kHit),
    stage_storage("hitAttributeNV", Storage::HitAttribute, Ext::NV_ray_tracing, kHit),
    stage_storage("callableDataEXT", Storage::CallableData, Ext::EXT_ray_tracing,
                  kTracing | Stage::Callable),
    stage_storage("callableDataNV", Storage::CallableData, Ext::NV_ray_tracing,
                  kTracing | Stage::Callable),
    stage_storage("callableDataInEXT", Storage::CallableDataIn, Ext::EXT_ray_tracing,
                  Stage::Callable),
    stage_storage("callableDataInNV", Storage::CallableDataIn, Ext::NV_ray_tracing,
                  Stage::Callable),
    stage_storage("hitObjectAttributeNV", Storage::HitObjectAttributeNV,
                  Ext::NV_shader_invocation_reorder, kTracing),
    stage_storage("hitObjectAttributeEXT", Storage::HitObjectAttributeEXT,
                  Ext::EXT_shader_invocation_reorder, kTracing),
    stage_storage("taskPayloadSharedEXT", Storage::TaskPayload, Ext::EXT_mesh_shader,
                  {Stage::Task, Stage::Mesh}),
    storage("resourceheap", Storage::ResourceHeap, kHeapBlocks),
    storage("samplerheap", Storage::SamplerHeap, kHeapBlocks),
    stage_storage("tileImageEXT", Storage::TileImage, Ext::EXT_shader_tile_image, Stage::Fragment),
    precision("lowp", Precision::Low),
    precision("mediump", Precision::Medium),
    precision("highp", Precision::High),
    flag("invariant", Class::Invariant, Invariant, since(120, 100)),
    flag("precise", Class::Precise, Precise,
         since(400, 320) | Ext::ARB_gpu_shader5 | Ext::EXT_gpu_shader5 | Ext::OES_gpu_shader5 |
             Ext::NV_gpu_shader5),
    flag("flat", Class::Interpolation, Flat, since(130, 300) | Ext::EXT_gpu_shader4, es(100)),
    flag("smooth", Class::Interpolation, Smooth, since(130, 300)),
    flag("noperspective", Class::Interpolation, NoPerspective,
         desktop(130) | Ext::NV_shader_noperspective_interpolation | Ext::EXT_gpu_shader4, es(300)),
    flag("__explicitInterpAMD", Class::Interpolation, ExplicitInterpolation,
         only(Ext::AMD_shader_explicit_vertex_parameter)),
    flag("pervertexEXT", Class::Interpolation, PerVertex,
         only(Ext::EXT_fragment_shader_barycentric)),
    flag("pervertexNV", Class::Interpolation, PerVertex, only(Ext::NV_fragment_shader_barycentric)),
    flag("centroid", Class::Auxiliary, Centroid, since(120, 300) | Ext::EXT_gpu_shader4),
    flag("sample", Class::Auxiliary, Sample,
         since(400, 320) | Ext::ARB_gpu_shader5 | Ext::OES_shader_multisample_interpolation,
         es(300)),
    flag("patch", Class::Auxiliary, Patch,
         since(400, 320) | Ext::ARB_tessellation_shader | Ext::EXT_tessellation_shader |
             Ext::OES_tessellation_shader,
         es(300)),
    flag("perprimitiveEXT", Class::Free, PerPrimitive, only(Ext::EXT_mesh_shader)),
    flag("perprimitiveNV", Class::Free, PerPrimitive, only(Ext::NV_mesh_shader)),
    flag("perviewNV", Class::Free, PerView, only(Ext::NV_mesh_shader)),
    flag("taskNV", Class::Free, PerTask, only(Ext::NV_mesh_shader)),
    memory("coherent", Coherent),
    memory("volatile", Volatile),
    memory("restrict", Restrict),
    memory("readonly", ReadOnly),
    memory("writeonly", WriteOnly),
    scoped("devicecoherent", DeviceCoherent),
    scoped("queuefamilycoherent", QueueFamilyCoherent),
    scoped("workgroupcoherent", WorkgroupCoherent),
    scoped("subgroupcoherent", SubgroupCoherent),
    scoped("nonprivate", NonPrivate),
    flag("shadercallcoherent", Class::Free, ShaderCallCoherent, only(Ext::EXT_ray_tracing)),
    flag("nontemporal", Class::Free, Nontemporal, only(Ext::EXT_nontemporal_keyword)),
    flag("nonuniformEXT", Class::Free, NonUniform, only(Ext::EXT_nonuniform_qualifier)),
    flag("spirv_by_reference", Class::Free, SpirvByReference, only(Ext::EXT_spirv_intrinsics)),
    flag("spirv_literal", Class::Free, SpirvLiteral, only(Ext::EXT_spirv_intrinsics)),
};

constexpr NameIndex kWordIndex(kWords);

bool conflicts(const QualifierWord& first, const QualifierWord& second) {
  if (first.kind == Class::Free || second.kind == Class::Free) {
    return first.flags.has_any(kCoherenceQualifiers) &&
           second.flags.has_any(kCoherenceQualifiers) && first.flags != second.flags;
  }
  // `in out` on a parameter is `inout`; `const` goes with a direction but with no other storage.
  if (first.kind == Class::Direction && second.kind == Class::Direction) {
    return first.flags.has_any(second.flags);
  }
  return first.kind == second.kind || (first.storage && second.kind == Class::Direction) ||
         (second.storage && first.kind == Class::Direction);
}

void report_misplaced(Context& context, const WrittenQualifiers::Word& word,
                      std::string_view what) {
  context.error(word.span, "qualifier-not-allowed"_diag, "'{}' cannot be used on {}",
                word.row->name.view(), what);
}

// GLSL 1.30 deprecates `attribute` and `varying`, and the compatibility profile keeps them. As in
// glslang, they are all that a forward-compatible compile refuses.
void refuse_if_deprecated(Context& context, std::string_view name, Span span) {
  if ((name == "attribute" || name == "varying") && context.has(desktop(130)) &&
      context.language.profile() != Profile::Compatibility) {
    context.error(span, "qualifier-deprecated"_diag,
                  "'{}' is deprecated, and the compile is forward-compatible; write 'in' or 'out'",
                  name);
  }
}

}  // namespace

std::span<const QualifierWord> find_qualifier_words(std::string_view name, uint32_t hash) {
  return kWordIndex.find(kWords, name, hash);
}

std::span<const QualifierWord> all_qualifier_words() { return kWords; }

std::string_view spelling(Qualifier qualifier) {
  for (const QualifierWord& word : kWords) {
    if (word.flags == qualifier) {
      return word.name.view();
    }
  }
  return {};
}

std::string_view spelling(Storage storage) {
  if (storage == Storage::In || storage == Storage::Out) {
    return storage == Storage::In ? "in" : "out";
  }
  for (const QualifierWord& word : kWords) {
    if (word.storage == storage) {
      return word.name.view();
    }
  }
  return "ordinary";
}

Storage WrittenQualifiers::storage_or(Storage fallback) const {
  if (has(CopyIn) || has(CopyOut)) {
    return has(CopyIn) ? Storage::In : Storage::Out;
  }
  return storage.value_or(fallback);
}

void add_qualifier(Context& context, WrittenQualifiers& written, const QualifierWord& word,
                   Span span) {
  const std::string_view name = word.name.view();
  if (context.options.forward_compatible) {
    refuse_if_deprecated(context, name, span);
  }
  written.span = written.empty() ? span : written.span.through(span);
  for (const WrittenQualifiers::Word& earlier : written.words) {
    const std::string_view earlier_name = earlier.row->name.view();
    if (earlier.row == &word && word.kind == Class::Free) {
      return;
    }
    if (earlier.row == &word) {
      // GLSL 4.60 section 4.12: only a layout can appear twice. Compilers let the qualifiers that
      // combine freely repeat too.
      context.error(span, "qualifier-repeated"_diag, "'{}' is repeated", name);
      return;
    }
    if (conflicts(*earlier.row, word)) {
      // GL_EXT_gpu_shader4: `varying out` declares a fragment shader's output.
      if (earlier.row->storage == Storage::In && word.flags == CopyOut &&
          context.has(only(Ext::EXT_gpu_shader4).in(Stage::Fragment))) {
        written.storage.reset();
        continue;
      }
      // GLSL 4.60 section 4.12: a declaration has one qualifier of each class.
      context.error(span, "qualifiers-conflict"_diag, "'{}' cannot be combined with '{}'", name,
                    earlier_name);
      return;
    }
    if (earlier.row->kind > word.kind && earlier.row->kind != Class::Free &&
        !context.has(kAnyOrder)) {
      // GLSL 4.60 section 4.12 allows any order. Older versions have that of QualifierClass.
      context.require(kAnyOrder, span, format("'{}' after '{}'", name, earlier_name));
      break;
    }
  }
  written.words.push_back({&word, span});
  written.flags.add(word.flags);
  written.storage = word.storage ? word.storage : written.storage;
  written.precision = std::max(written.precision, word.precision);
}

void begin_layout_qualifier(Context& context, WrittenQualifiers& written, Span span) {
  constexpr Availability kSeveralLayouts = kAnyOrder | Ext::ARB_enhanced_layouts;
  if (!written.layout.empty() && !context.has(kSeveralLayouts)) {
    // GLSL 4.60 section 4.12 allows what older versions did not. glslc allows it in all.
    context.tolerate(kAsGlslc, span, "second-layout"_diag, "a second 'layout' {}",
                     context.language.explain_absence(kSeveralLayouts));
  } else if (!written.layout.empty()) {
    context.require(kSeveralLayouts, span, "a second 'layout'");
  } else if (!written.words.empty() && written.words.back().row->kind >= Class::Storage &&
             written.words.back().row->kind != Class::Free) {
    // Older versions want the layout before the storage.
    context.require(kAnyOrder, span,
                    format("'layout' after '{}'", written.words.back().row->name.view()));
  }
  written.span = written.empty() ? span : written.span.through(span);
}

bool forbid(Context& context, const WrittenQualifiers& written, QualifierSet forbidden,
            std::string_view what) {
  if (!written.flags.has_any(forbidden)) {
    return true;
  }
  for (const WrittenQualifiers::Word& word : written.words) {
    if (word.row->flags.has_any(forbidden)) {
      report_misplaced(context, word, what);
      break;
    }
  }
  return false;
}

bool forbid_storage(Context& context, const WrittenQualifiers& written, std::string_view what) {
  for (const WrittenQualifiers::Word& word : written.words) {
    if (word.row->storage) {
      report_misplaced(context, word, what);
      return false;
    }
  }
  return true;
}

bool forbid_layout(Context& context, const WrittenQualifiers& written, std::string_view what) {
  if (!written.layout.empty()) {
    context.error(written.layout.front().span, "layout-not-allowed"_diag,
                  "a layout qualifier cannot be used on {}", what);
  }
  return written.layout.empty();
}

bool allow_only(Context& context, const WrittenQualifiers& written, QualifierSet allowed,
                std::string_view what) {
  return forbid_storage(context, written, what) &&
         forbid(context, written, written.flags - allowed, what);
}

}  // namespace gliss::glsl
