// Each mistake that the preprocessor knows is reported under its own name.
#include "support/diagnostics.h"

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss {
namespace {

using test::reports;

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (; count > 0; --count) {
    result += text;
  }
  return result;
}

CompileResult compile_fragment(const std::string& source, CompileOptions options = {}) {
  options.stage = Stage::Fragment;
  return compile({"a", source}, options);
}

struct Mistake {
  DiagnosticName name;
  std::string source;
};

TEST(PreprocessorDiagnostics, NameMistakesInDirectives) {
  const Mistake mistakes[] = {
      {"unknown-directive"_diag, "#warning soon"},
      {"directive-syntax"_diag, "#undef A B"},
      {"error-directive"_diag, "#error stop"},
      {"misplaced-version"_diag, "#version 450"},
      {"unterminated-comment"_diag, "/* open"},
      {"token-too-long"_diag, repeated("a", 1025)},
      {"directive-without-if"_diag, "#endif"},
      {"branch-after-else"_diag, "#if 1\n#else\n#else\n#endif"},
      {"missing-endif"_diag, "#if 1"},
      {"directive-division-by-zero"_diag, "#if 1 / 0\n#endif"},
      {"directive-number-not-integer"_diag, "#if 1.5\n#endif"},
      {"directive-too-deep"_diag, "#if " + repeated("(", 513)},
      {"reserved-macro-name"_diag, "#define GL_MINE"},
      {"double-underscore-macro"_diag, "#define A__B"},
      {"duplicate-macro-parameter"_diag, "#define F(x, x)"},
      {"macro-redefined"_diag, "#define A 1\n#define A 2"},
      {"macro-call-unclosed"_diag, "#define F(x)\nF(1"},
      {"macro-argument-count"_diag, "#define F(x)\nF(1, 2)"},
      {"paste-without-operand"_diag, "#define F(x) ## x\nF(1)"},
      {"paste-not-a-token"_diag, "#define F(x, y) x ## y\nF(+, /)"},
      {"macros-too-deep"_diag, "#define F(x) x\n" + repeated("F(", 300) + repeated(")", 300)},
      {"expansion-too-large"_diag,
       "#define F(x) x x\n" + repeated("F(", 40) + "a" + repeated(")", 40)},
      {"all-extensions-enabled"_diag, "#extension all : enable"},
      {"extensions-conflict"_diag,
       "#extension GL_NV_mesh_shader : enable\n#extension GL_EXT_mesh_shader : enable"},
      {"unknown-pragma-stage"_diag, "#pragma shader_stage(pixel)"},
      {"include-failed"_diag, "#include \"absent.h\""},
  };
  for (const Mistake& mistake : mistakes) {
    EXPECT_TRUE(reports(compile_fragment("#version 450\n" + mistake.source), mistake.name));
  }
}

TEST(PreprocessorDiagnostics, NameMistakesAtTheStart) {
  const Mistake mistakes[] = {
      {"source-not-text"_diag, "\xFF\xFE#"},
      {"empty-shader"_diag, ""},
      {"missing-version"_diag, "void main() {}"},
      {"unknown-version"_diag, "#version 451"},
      {"invalid-profile"_diag, "#version 450 es"},
      {"version-not-accepted"_diag, "#version 120"},
      {"undefined-name-in-directive"_diag, "#version 310 es\n#if UNDEFINED\n#endif"},
  };
  for (const Mistake& mistake : mistakes) {
    EXPECT_TRUE(reports(compile_fragment(mistake.source), mistake.name));
  }
  CompileOptions forced;
  forced.forced_version = LanguageVersion{460, Profile::Core};
  EXPECT_TRUE(reports(compile_fragment("#version 450", forced), "version-overridden"_diag));
}

TEST(PreprocessorDiagnostics, NameWhatOnlyDriversRefuse) {
  const Mistake mistakes[] = {
      {"negative-line"_diag, "#version 450\n#line -1"},
      {"paste-without-operand"_diag, "#version 450\n#define F(x) ## x"},
      {"pragma-in-function"_diag, "#version 450\nvoid main() {\n#pragma debug(on)\n}"},
      {"invariant-all-in-fragment"_diag, "#version 300 es\n#pragma STDGL invariant(all)"},
      {"misplaced-extension"_diag, "#version 300 es\nint a;\n#extension all : disable"},
  };
  for (const Mistake& mistake : mistakes) {
    EXPECT_TRUE(
        reports(compile_fragment(mistake.source, {.dialect = Dialect::OpenGL}), mistake.name));
  }
}

TEST(PreprocessorDiagnostics, NameMistakesAboutTheStage) {
  const std::string vertex = "#version 450\n#pragma shader_stage(vertex)\n";
  EXPECT_TRUE(reports(compile({"a", vertex + "#pragma shader_stage(compute)"}, {}),
                      "pragma-stage-conflict"_diag));
  EXPECT_TRUE(reports(compile({"a", vertex + "#extension GL_NV_mesh_shader : enable"}, {}),
                      "extension-in-wrong-stage"_diag));
}

TEST(PreprocessorDiagnostics, NameTheLimitsOnIncludes) {
  struct Headers : Includer {
    IncludeResult include(const IncludeRequest& request) override {
      return {std::string(request.name), request.name == "loop.h" ? "#include \"loop.h\"" : "\n"};
    }
  } headers;
  CompileOptions options;
  options.includer = &headers;
  EXPECT_TRUE(reports(compile_fragment("#version 450\n#include \"loop.h\"", options),
                      "includes-too-deep"_diag));
  EXPECT_TRUE(reports(
      compile_fragment("#version 450\n" + repeated("#include \"blank.h\"\n", 10'002), options),
      "too-many-includes"_diag));
}

// Only the two ends of the text are ever read, so it takes addresses and no memory.
TEST(PreprocessorDiagnostics, NameTheLimitOnText) {
  constexpr size_t kSize = size_t{1} << 31U;
  const std::unique_ptr<char, void (*)(void*)> text(static_cast<char*>(std::calloc(kSize, 1)),
                                                    std::free);
  ASSERT_NE(text, nullptr);
  text.get()[0] = text.get()[1] = text.get()[kSize - 1] = '/';
  SourceMap sources;
  Names names;
  Diagnostics diagnostics;
  const CompileOptions options;
  glsl::Language language(Stage::Fragment, options.dialect, options.target, options.limits);
  EXPECT_THROW(
      glsl::Preprocessor(sources, names, diagnostics, language, options, "a", {text.get(), kSize}),
      CompilationAbandoned);
  ASSERT_EQ(diagnostics.reports().size(), 1U);
  EXPECT_STREQ(diagnostics.reports()[0].name.text, "source-too-large"_diag.text);
}

}  // namespace
}  // namespace gliss
