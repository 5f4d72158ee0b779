#include "glsl/parse/words.h"

#include "base/static_table.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/interface/builtin_state.h"
#include "glsl/types/type_keywords.h"

namespace gliss::glsl {
namespace {

using Kind = WordKind;

struct KeywordRow {
  InlineText<23> name;
  WordKind kind = Kind::Reserved;
  Availability availability = kAlways;
  // Where the word is reserved, though it is not available.
  Availability reserved = kNowhere;
};

constexpr KeywordRow reserved(InlineText<23> name, Availability where = kAlways) {
  return {name, Kind::Reserved, kNowhere, where};
}

constexpr Availability kSwitch = since(130, 300);
constexpr Availability kShadowImages = desktop(130).until(420, kNever).under(kDriverRules);
constexpr Availability kIntrinsics = only(Ext::EXT_spirv_intrinsics);

constexpr KeywordRow kKeywords[] = {
    {"struct", Kind::Struct},
    {"layout", Kind::Layout,
     since(140, 300) | Ext::ARB_explicit_attrib_location | Ext::ARB_fragment_coord_conventions |
         Ext::ARB_shading_language_420pack | Ext::ARB_uniform_buffer_object |
         Ext::ARB_separate_shader_objects | Ext::OVR_multiview},
    {"layout", Kind::Layout,
     (only(Ext::EXT_separate_shader_objects) | Ext::ARB_conservative_depth).under(Rules::OpenGL)},
    {"precision", Kind::Precision, since(130, 100), desktop(120)},
    {"subroutine", Kind::Subroutine,
     (desktop(400) | Ext::ARB_shader_subroutine).under(kDriverRules), since(400, 300)},
    {"true", Kind::True},
    {"false", Kind::False},
    {"if", Kind::If},
    {"else", Kind::Else},
    {"switch", Kind::Switch, kSwitch, kAlways},
    {"case", Kind::Case, kSwitch},
    {"default", Kind::Default, kSwitch, kAlways},
    {"for", Kind::For},
    {"while", Kind::While},
    {"do", Kind::Do},
    {"break", Kind::Break},
    {"continue", Kind::Continue},
    {"return", Kind::Return},
    {"discard", Kind::Discard},
    {"demote", Kind::Demote, only(Ext::EXT_demote_to_helper_invocation)},
    {"terminateInvocation", Kind::TerminateInvocation, only(Ext::EXT_terminate_invocation)},
    {"terminateRayEXT", Kind::TerminateRay, only(Ext::EXT_ray_tracing)},
    {"ignoreIntersectionEXT", Kind::IgnoreIntersection, only(Ext::EXT_ray_tracing)},
    {"spirv_type", Kind::SpirvType, kIntrinsics},
    {"spirv_id", Kind::SpirvId, kIntrinsics},
    {"spirv_decorate", Kind::SpirvDecorate, kIntrinsics},
    {"spirv_decorate_id", Kind::SpirvDecorateId, kIntrinsics},
    {"spirv_decorate_string", Kind::SpirvDecorateString, kIntrinsics},
    {"spirv_storage_class", Kind::SpirvStorageClass, kIntrinsics},
    {"spirv_instruction", Kind::SpirvInstruction, kIntrinsics},
    {"spirv_execution_mode", Kind::SpirvExecutionMode, kIntrinsics},
    {"spirv_execution_mode_id", Kind::SpirvExecutionModeId, kIntrinsics},

    reserved("active", since(130, 300)),
    reserved("asm"),
    reserved("cast"),
    reserved("class"),
    reserved("common", since(130, 300)),
    reserved("enum"),
    reserved("extern"),
    reserved("external"),
    reserved("filter", since(130, 300)),
    reserved("fixed"),
    reserved("fvec2"),
    reserved("fvec3"),
    reserved("fvec4"),
    reserved("goto"),
    reserved("half"),
    reserved("hvec2"),
    reserved("hvec3"),
    reserved("hvec4"),
    reserved("image1DArrayShadow", kShadowImages),
    reserved("image1DShadow", kShadowImages),
    reserved("image2DArrayShadow", kShadowImages),
    reserved("image2DShadow", kShadowImages),
    reserved("inline"),
    reserved("input"),
    reserved("interface"),
    reserved("long"),
    reserved("namespace"),
    reserved("noinline"),
    reserved("output"),
    reserved("packed", kAlways.until(140, 300)),
    reserved("partition", since(130, 300)),
    reserved("public"),
    reserved("resource", since(420, 300)),
    reserved("row_major", desktop(130).until(140, kNever)),
    reserved("sampler3DRect"),
    reserved("short"),
    reserved("sizeof"),
    reserved("static"),
    reserved("superp", since(130, 100)),
    reserved("template"),
    reserved("this"),
    reserved("typedef"),
    reserved("union"),
    reserved("unsigned"),
    {"unsigned", Kind::Unsigned, only(Ext::EXT_gpu_shader4)},
    reserved("using"),
};

constexpr NameIndex kKeywordIndex(kKeywords);

struct KnownWord {
  Word word;
  Availability availability = kAlways;
  Availability reserved = kNowhere;
};

// What the word is in whichever language has it.
KnownWord find_anywhere(Context& context, Name name) {
  const std::string_view text = context.text(name);
  const uint32_t hash = context.shader.names.hash(name);
  if (const std::span<const KeywordRow> rows = kKeywordIndex.find(kKeywords, text, hash);
      !rows.empty()) {
    // A second row is what an extension makes of the word.
    const KeywordRow& row =
        rows.size() > 1 && context.has(rows[1].availability) ? rows[1] : rows[0];
    return {{row.kind}, row.availability, row.reserved};
  }
  if (const std::span<const QualifierWord> rows = find_qualifier_words(text, hash); !rows.empty()) {
    const QualifierWord* chosen = rows.data();
    for (const QualifierWord& row : rows) {
      chosen = row.availability.stages.has(context.stage()) ? &row : chosen;
    }
    return {{.kind = Kind::Qualifier, .qualifier = chosen}, chosen->availability, rows[0].reserved};
  }
  if (text == "gl_TextureFootprint2DNV" || text == "gl_TextureFootprint3DNV") {
    return {{Kind::Type, footprint_type(context, text.ends_with("2DNV") ? 2 : 3)},
            only(Ext::NV_shader_texture_footprint)};
  }
  if (const StateStruct* row = text.starts_with("gl_") ? find_state_struct(text) : nullptr) {
    return {{Kind::Type, state_struct_type(context, *row)}, row->availability};
  }
  const std::optional<TypeKeyword> keyword = find_type_keyword(text);
  if (!keyword) {
    return {};
  }
  const Word word = keyword->takes_arguments()
                        ? Word{Kind::TypeWithArguments}
                        : Word{Kind::Type, make_type(context.types, *keyword)};
  return {word, keyword->availability, keyword->reserved};
}

}  // namespace

Word Words::look_up(Context& context, Name name, Span span) {
  const KnownWord known = find_anywhere(context, name);
  if (known.word.kind == Kind::Name) {
    return {};
  }
  if (!context.has(known.availability) && !context.language.waives(known.availability)) {
    return {context.has(known.reserved) ? Kind::Reserved : Kind::Name};
  }
  context.require(known.availability, span, context.text(name));
  return known.word;
}

DormantWord find_dormant_word(Context& context, Name name) {
  const KnownWord known = find_anywhere(context, name);
  return {known.word.kind != Kind::Reserved ? known.word : Word{}, known.availability};
}

std::vector<std::string_view> available_keywords(const Language& language) {
  std::vector<std::string_view> words;
  for (const KeywordRow& row : kKeywords) {
    if (language.has(row.availability)) {
      words.push_back(row.name.view());
    }
  }
  return words;
}

std::span<const std::string_view> common_type_names() {
  static constexpr std::string_view kNames[] = {"void",
                                                "bool",
                                                "int",
                                                "uint",
                                                "float",
                                                "double",
                                                "vec2",
                                                "vec3",
                                                "vec4",
                                                "ivec2",
                                                "ivec3",
                                                "ivec4",
                                                "uvec2",
                                                "uvec3",
                                                "uvec4",
                                                "bvec2",
                                                "bvec3",
                                                "bvec4",
                                                "mat2",
                                                "mat3",
                                                "mat4",
                                                "sampler2D",
                                                "sampler3D",
                                                "samplerCube",
                                                "sampler2DArray",
                                                "sampler2DShadow",
                                                "image2D",
                                                "image3D",
                                                "uniform",
                                                "buffer",
                                                "struct",
                                                "return",
                                                "const"};
  return kNames;
}

}  // namespace gliss::glsl
