// Every overload of every texture and image function compiles to valid SPIR-V.

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "glsl/builtins/functions.h"
#include "glsl/types/type_keywords.h"
#include "glsl/types/type_names.h"
#include "support/spirv_tools.h"

namespace gliss::glsl {
namespace {

constexpr std::string_view kKinds[] = {"sampler", "isampler", "utexture", "image", "uimage"};
constexpr std::string_view kShapes[] = {"1D",
                                        "2D",
                                        "3D",
                                        "Cube",
                                        "Buffer",
                                        "1DArray",
                                        "2DArray",
                                        "CubeArray",
                                        "2DMS",
                                        "2DMSArray",
                                        "1DShadow",
                                        "2DShadow",
                                        "CubeShadow",
                                        "1DArrayShadow",
                                        "2DArrayShadow",
                                        "CubeArrayShadow"};

class ShaderMaker {
 public:
  explicit ShaderMaker(Dialect dialect)
      : language_(Stage::Fragment, dialect, {TargetEnv::Vulkan1_3}, options_.limits) {
    options_.dialect = dialect;
    options_.stage = Stage::Fragment;
    options_.target = language_.target();
    language_.set_version(
        {450, dialect == Dialect::OpenGL ? Profile::Compatibility : Profile::Core});
    enable(Ext::EXT_samplerless_texture_functions);
    enable(Ext::EXT_shader_image_load_formatted);
  }

  void add_calls(const BuiltinFunction& function) {
    enable(function.availability.extensions[0]);
    if (!language_.has(function.availability)) {
      return;
    }
    for (const std::string_view kind : kKinds) {
      for (const std::string_view shape : kShapes) {
        add_call(function, format("{}{}", kind, shape));
      }
    }
  }

  size_t call_count() const { return call_count_; }

  void expect_valid() const {
    const std::string text = format("#version 450 {}\n{}{}void main() {{\n{}}}\n",
                                    language_.profile() == Profile::Core ? "core" : "compatibility",
                                    directives_, declarations_, body_);
    const CompileResult module = compile({"images.frag", text}, options_);
    ASSERT_TRUE(module.succeeded()) << module.diagnostics.front().message;
    EXPECT_EQ(test::validation_error(module.words, {options_.target}), "");
  }

 private:
  void enable(Ext extension) {
    if (extension != Ext::None && !language_.is_enabled(extension) &&
        language_.can_enable(extension)) {
      language_.set_behavior(extension, ExtensionBehavior::Enable);
      directives_ += format("#extension {} : require\n", extension_name(extension));
    }
  }

  // A variable for an output, and otherwise a constant.
  std::string make_argument(ImageParameter parameter, std::string& variables) {
    const std::string type =
        type_name(types_, names_, types_.vector(parameter.type.scalar, parameter.type.lanes));
    switch (parameter.meaning) {
      case ImageArgument::Offsets:
        return "ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3))";
      case ImageArgument::TexelOut:
        variables += format("{} result; ", type);
        return "result";
      case ImageArgument::FootprintOut:
        variables += format("gl_TextureFootprint{}DNV result; ", parameter.type.lanes);
        return "result";
      default:
        return format("{}(1)", type);
    }
  }

  void add_call(const BuiltinFunction& function, const std::string& spelling) {
    const std::optional<TypeKeyword> keyword = find_type_keyword(spelling);
    if (!keyword || !language_.has(keyword->availability)) {
      return;
    }
    const Type image = types_[make_type(types_, *keyword)];
    if (!takes_kind(function.action.image.operation, image.kind) ||
        !function.family.shapes.has(shape_of(image)) ||
        !function.family.scalars.has(image.scalar)) {
      return;
    }
    if (declared_.insert(spelling).second) {
      declarations_ += format("layout(binding = {}) uniform {} the_{};\n", declared_.size() % 8,
                              spelling, spelling);
    }
    std::string variables;
    std::string arguments = "the_" + spelling;
    const ImageSignature signature = image_signature(function.action.image, image, {});
    for (const ImageParameter parameter : signature.parameters) {
      arguments += ", " + make_argument(parameter, variables);
    }
    body_ += format("{{ {}{}({}); }}\n", variables, function.name.view(), arguments);
    ++call_count_;
  }

  CompileOptions options_;
  Language language_;
  Names names_;
  Types types_;
  std::set<std::string> declared_;
  std::string directives_;
  std::string declarations_;
  std::string body_;
  size_t call_count_ = 0;
};

class ImageOverloads : public testing::TestWithParam<Dialect> {};

TEST_P(ImageOverloads, GiveValidModules) {
  if (!test::validator_is_recent()) {
    GTEST_SKIP() << "the validator does not know the newer extensions";
  }
  ShaderMaker maker(GetParam());
  for (const BuiltinRow row : all_builtin_functions()) {
    if (builtin_function(row).action.kind == ActionKind::Image) {
      maker.add_calls(builtin_function(row));
    }
  }
  EXPECT_GT(maker.call_count(), 500);
  maker.expect_valid();
}

INSTANTIATE_TEST_SUITE_P(Dialects, ImageOverloads,
                         testing::Values(Dialect::Native, Dialect::OpenGL));

}  // namespace
}  // namespace gliss::glsl
