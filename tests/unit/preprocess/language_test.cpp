#include "glsl/availability/language.h"

#include <cmath>

#include <gtest/gtest.h>

#include "base/hash.h"
#include "glsl/preprocess/number.h"

namespace gliss::glsl {
namespace {

Language language_of(LanguageVersion version, Dialect dialect = Dialect::Native) {
  static const Limits limits;
  Language language(Stage::Vertex, dialect, {}, limits);
  language.set_version(version);
  return language;
}

constexpr Availability kFma = since(400, 320) | Ext::ARB_gpu_shader5 | Ext::OES_gpu_shader5;

TEST(Extension, EveryNameFindsItsRow) {
  for (size_t index = 1; index < kExtensionCount; ++index) {
    const std::string_view name = extension_name(static_cast<Ext>(index));
    EXPECT_EQ(find_extension(name, hash_text(name)), static_cast<Ext>(index)) << name;
  }
  EXPECT_EQ(extension_name(Ext::ThreeDL_array_objects), "GL_3DL_array_objects");
  EXPECT_EQ(find_extension("GL_acme", hash_text("GL_acme")), Ext::None);
}

TEST(Language, AVersionOrAnExtensionSuppliesAFeature) {
  EXPECT_TRUE(language_of({400}).has(kFma));
  Language language = language_of({330});
  EXPECT_FALSE(language.has(kFma));
  const uint32_t generation = language.generation();
  language.set_behavior(Ext::ARB_gpu_shader5, ExtensionBehavior::Warn);
  EXPECT_NE(language.generation(), generation);

  Diagnostics diagnostics;
  EXPECT_TRUE(language.require(kFma, {}, "'fma'", diagnostics));
  ASSERT_EQ(diagnostics.reports().size(), 1U);
  EXPECT_EQ(diagnostics.reports()[0].message, "'fma' uses extension GL_ARB_gpu_shader5");
  EXPECT_FALSE(diagnostics.has_errors());
}

TEST(Language, ImplicationsChain) {
  Language language = language_of({450});
  language.set_behavior(Ext::EXT_buffer_reference2, ExtensionBehavior::Enable);
  EXPECT_TRUE(language.is_enabled(Ext::EXT_buffer_reference));
  language.set_behavior(Ext::ANDROID_extension_pack_es31a, ExtensionBehavior::Enable);
  EXPECT_TRUE(language.is_enabled(Ext::EXT_shader_io_blocks));
}

TEST(Language, ExplainsAbsenceInTermsOfItsOwnProfile) {
  EXPECT_EQ(language_of({330}).explain_absence(kFma),
            "requires GLSL 4.00 or '#extension GL_ARB_gpu_shader5 : enable'");
  EXPECT_EQ(language_of({310, Profile::Es}).explain_absence(kFma),
            "requires ESSL 3.20 or '#extension GL_OES_gpu_shader5 : enable'");
  EXPECT_EQ(language_of({310, Profile::Es}).explain_absence(desktop(400)),
            "is not available in ESSL 3.10");
  EXPECT_EQ(language_of({450}).explain_absence(kAlways.in(Stage::Fragment)),
            "is not available in vertex shaders");
  EXPECT_EQ(language_of({450}).explain_absence(kAlways.under(kOpenGLRules)),
            "is not available in GLSL for Vulkan");
  EXPECT_EQ(language_of({450}).explain_absence(kAlways.with(Ext::EXT_multiview)),
            "requires '#extension GL_EXT_multiview : enable'");
}

TEST(Language, TheCompatibilityProfileRemovesNothing) {
  constexpr Availability kOld = kAlways.until(140, 300);
  EXPECT_FALSE(language_of({150}, Dialect::OpenGL).has(kOld));
  EXPECT_TRUE(language_of({150, Profile::Compatibility}, Dialect::OpenGL).has(kOld));
}

TEST(Number, SuffixesAndBases) {
  const struct {
    std::string_view text;
    ScalarType type;
    eval::Lane value;
  } rows[] = {
      {"0", ScalarType::Int, 0},
      {"017", ScalarType::Int, 15},
      {"0XfF", ScalarType::Int, 255},
      {"4294967295", ScalarType::Int, 0xFFFFFFFF},
      {"7U", ScalarType::Uint, 7},
      {"4294967296l", ScalarType::Int64, 0x100000000},
      {"18446744073709551615UL", ScalarType::Uint64, UINT64_MAX},
      {"7s", ScalarType::Int16, 7},
      {"0xFFFFus", ScalarType::Uint16, 0xFFFF},
      {"1.", ScalarType::Float, 0x3F800000},
      {".5f", ScalarType::Float, 0x3F000000},
      {"09.e0", ScalarType::Float, 0x41100000},
      {"1e39", ScalarType::Float, 0x7F800000},
      {"0.001e999", ScalarType::Float, 0x7F800000},
      {"1000e-999", ScalarType::Float, 0},
      {"2.0lf", ScalarType::Double, 0x4000000000000000},
      {"1.hf", ScalarType::Float16, 0x3C00},
  };
  for (const auto& row : rows) {
    const Number number = parse_number(row.text);
    EXPECT_EQ(number.problem, NumberProblem::None) << row.text;
    EXPECT_EQ(number.type, row.type) << row.text;
    EXPECT_EQ(number.value, row.value) << row.text;
  }
}

TEST(Number, Problems) {
  EXPECT_EQ(parse_number("4294967296").problem, NumberProblem::OutOfRange);
  EXPECT_EQ(parse_number("18446744073709551616ul").problem, NumberProblem::OutOfRange);
  EXPECT_EQ(parse_number("65536us").problem, NumberProblem::OutOfRange);
  EXPECT_EQ(parse_number("09").problem, NumberProblem::InvalidOctalDigit);
  EXPECT_EQ(parse_number("0x").problem, NumberProblem::MissingHexDigits);
  EXPECT_EQ(parse_number("1e+").problem, NumberProblem::MissingExponent);
  EXPECT_EQ(parse_number("1f").problem, NumberProblem::FloatSuffixOnInteger);
  EXPECT_EQ(parse_number("1.0u").problem, NumberProblem::InvalidSuffix);
  EXPECT_EQ(parse_number("1.0fl").problem, NumberProblem::InvalidSuffix);
}

}  // namespace
}  // namespace gliss::glsl
