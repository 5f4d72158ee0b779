#include "glsl/check/declarations/ignored_qualifiers.h"

#include "glsl/check/declarations/memory_qualifiers.h"

namespace gliss::glsl {
namespace {

// GL_EXT_spirv_intrinsics: these say how a parameter of a `spirv_instruction` travels.
constexpr QualifierSet kPassingQualifiers = {Qualifier::SpirvByReference, Qualifier::SpirvLiteral};
constexpr QualifierSet kStageQualifiers =
    kInterpolationQualifiers | kAuxiliaryQualifiers | kMeshQualifiers;
// For these glslc writes a decoration that Vulkan allows only on an input or output.
constexpr QualifierSet kDecoratingQualifiers = {Qualifier::Flat, Qualifier::NoPerspective,
                                                Qualifier::Centroid, Qualifier::Sample};

// The qualifiers of inputs and outputs that belong to another stage than this one.
QualifierSet of_other_stages(const Context& context, Qualified subject, Storage storage) {
  const Stage stage = context.stage();
  const bool is_in = storage == Storage::In;
  QualifierSet ignored;
  if (!is_in || stage != Stage::Fragment) {
    ignored.add(Qualifier::PerVertex);
  }
  const bool has_patches = stage == (is_in ? Stage::TessEvaluation : Stage::TessControl);
  if (subject == Qualified::BuiltinBlock || (subject == Qualified::Block && !has_patches)) {
    ignored.add(Qualifier::Patch);
  }
  if (subject == Qualified::BlockMember && stage != (is_in ? Stage::Mesh : Stage::Task)) {
    ignored.add(Qualifier::PerTask);
  }
  return ignored;
}

QualifierSet misplaced_stage_qualifiers(const Context& context, Qualified subject,
                                        Storage storage) {
  if (is_varying(storage)) {
    return of_other_stages(context, subject, storage);
  }
  if (storage == Storage::Local) {
    return {};
  }
  if ((storage == Storage::Uniform || storage == Storage::Buffer) &&
      subject == Qualified::BlockMember) {
    return kMeshQualifiers;
  }
  return subject != Qualified::BlockMember && context.language.follows(kVulkanRules)
             ? kStageQualifiers - kDecoratingQualifiers
             : kStageQualifiers;
}

// glslc checks the memory qualifiers of what is global, but not those of blocks and locals.
QualifierSet misplaced_memory_qualifiers(const Context& context, Qualified subject, Storage storage,
                                         TypeId type) {
  const bool is_checked = subject != Qualified::Block && subject != Qualified::BuiltinBlock &&
                          subject != Qualified::BlockMember && storage != Storage::Local;
  return is_checked ? QualifierSet{}
                    : kMemoryQualifiers - meaningful_memory_qualifiers(context, type, storage);
}

QualifierSet ignored_on(const Context& context, Qualified subject, Storage storage, TypeId type) {
  switch (subject) {
    case Qualified::Function:
      // A result keeps no memory qualifier, not even one that suits its type.
      return kStageQualifiers | meaningful_memory_qualifiers(context, type, storage);
    case Qualified::Default:
      return kPassingQualifiers | QualifierSet{Qualifier::Precise, Qualifier::NonUniform};
    case Qualified::ExistingVariable:
      return kPassingQualifiers | kMeshQualifiers | Qualifier::NonUniform;
    default:
      break;
  }
  QualifierSet ignored = kPassingQualifiers |
                         misplaced_stage_qualifiers(context, subject, storage) |
                         misplaced_memory_qualifiers(context, subject, storage, type);
  // What an input holds differs between invocations anyway, and only an index needs the mark.
  if (subject != Qualified::Variable && storage == Storage::In) {
    ignored.add(Qualifier::NonUniform);
  }
  // The language fixes how a built-in is interpolated.
  if (subject == Qualified::BuiltinVariable || subject == Qualified::BuiltinMember) {
    ignored.add({Qualifier::Smooth, Qualifier::ExplicitInterpolation});
  }
  if (subject == Qualified::BuiltinVariable && storage == Storage::Out) {
    ignored.add(kDecoratingQualifiers);
  }
  return ignored;
}

}  // namespace

// GLSL 4.60 sections 4.3, 4.3.9, 4.5, 4.10 and 6.1 each list where their qualifiers can stand. As
// glslc, for shaders whose macros put one set of qualifiers on every kind of declaration.
void drop_ignored_qualifiers(Context& context, WrittenQualifiers& written, Qualified subject,
                             Storage storage, TypeId type) {
  const QualifierSet candidates = written.flags - kDirections - Qualifier::Const;
  const bool has_no_type = subject == Qualified::Block || subject == Qualified::BuiltinBlock;
  const bool drops_precision = has_no_type && written.precision != Precision::None;
  if ((candidates.empty() && !drops_precision) || !context.language.follows(kAsGlslc)) {
    return;
  }
  QualifierSet ignored = candidates & ignored_on(context, subject, storage, type);
  // glslc refuses the word itself in the other stages.
  if (context.stage() != Stage::TessControl && context.stage() != Stage::TessEvaluation) {
    ignored.remove(Qualifier::Patch);
  }
  if (ignored.empty() && !drops_precision) {
    return;
  }
  SmallVector<WrittenQualifiers::Word, 4> kept;
  for (const WrittenQualifiers::Word& word : written.words) {
    if (word.row->flags.has_any(ignored) ||
        (drops_precision && word.row->kind == QualifierClass::Precision)) {
      context.diagnostics.pedantic(word.span, "qualifier-ignored"_diag, "'{}' has no effect here",
                                   word.row->name.view());
    } else {
      kept.push_back(word);
    }
  }
  written.words = kept;
  written.flags.remove(ignored);
  written.precision = drops_precision ? Precision::None : written.precision;
}

}  // namespace gliss::glsl
