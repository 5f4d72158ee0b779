#include "glsl/preprocess/preprocessor.h"

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"

namespace gliss::glsl {
namespace {

const std::string kVersion = "#version 450\n";

struct Files : Includer {
  std::map<std::string, std::string> texts;
  std::vector<std::string> requests;

  IncludeResult include(const IncludeRequest& request) override {
    requests.push_back(gliss::format("{} {} {} {}", request.name, request.angled, request.requester,
                                     request.depth));
    const auto found = texts.find(std::string(request.name));
    return found == texts.end() ? IncludeResult{.error = "no such file"}
                                : IncludeResult{found->first, found->second};
  }
};

struct Output {
  // Tokens with a space between them, or the text of -E.
  std::string text;
  // A line for each: "file:line: message".
  std::string errors;
  std::string warnings;
  Flags<Pragma> pragmas;
};

enum class Form { Tokens, TokensWithLines, Printed };

Output run(const std::string& source, const CompileOptions& options = {},
           Form form = Form::Tokens) {
  // An exact allocation lets a sanitiser see any read past the end.
  const std::vector<char> bytes(source.begin(), source.end());
  SourceMap sources;
  Names names;
  Diagnostics diagnostics;
  Language language(Stage::Fragment, options.dialect, options.target, options.limits);
  Output output;
  try {
    Preprocessor preprocessor(sources, names, diagnostics, language, options, "main",
                              {bytes.data(), bytes.size()});
    output.text = form == Form::Printed ? print_preprocessed(preprocessor) : "";
    for (Token token = preprocessor.next(); token.kind != TokenKind::EndOfInput;
         token = preprocessor.next()) {
      output.text += output.text.empty() ? "" : " ";
      append_text(output.text, token, names);
      if (form == Form::TokensWithLines) {
        const Position position = sources.position(token.span.begin);
        output.text += gliss::format("@{}:{}", position.name, position.line);
      }
    }
  } catch (const CompilationAbandoned&) {
    EXPECT_TRUE(diagnostics.has_errors());
  }
  for (const Diagnostic& diagnostic : sources.resolve(diagnostics.reports())) {
    (diagnostic.severity == Severity::Error ? output.errors : output.warnings) += gliss::format(
        "{}:{}: {}\n", diagnostic.range.file, diagnostic.range.line, diagnostic.message);
  }
  output.pragmas = language.pragmas();
  return output;
}

// Errors come first, so that no expectation of tokens can overlook one.
std::string tokens(const std::string& body, const CompileOptions& options = {}) {
  const Output output = run(kVersion + body, options);
  return output.errors + output.text;
}

testing::AssertionResult fails_once(const std::string& source, std::string_view words,
                                    const CompileOptions& options = {}) {
  const std::string errors = run(source, options).errors;
  if (std::count(errors.begin(), errors.end(), '\n') == 1 && errors.find(words) != errors.npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << source.substr(0, 200) << "\ngave: " << errors;
}

std::string repeat(std::string_view text, int count) {
  std::string result;
  for (; count > 0; --count) {
    result += text;
  }
  return result;
}

TEST(Lexer, TakesTheLongestToken) {
  EXPECT_EQ(tokens("a+++b<<=c>>d^^e::f&&=g"), "a ++ + b <<= c >> d ^^ e :: f && = g");
  EXPECT_EQ(tokens("1.0.xx 1e+5-.5f 0xe+1 v.x 1..2"), "1.0 . xx 1e+5 - .5f 0xe + 1 v . x 1. .2");
  EXPECT_EQ(tokens(R"("a \" // b" é@)"), R"("a \" // b" é @)");
}

TEST(Lexer, CommentsHoldAnyBytes) {
  EXPECT_EQ(tokens(std::string("a/*/ \xFF\0\n#error */b// \x85 /*\nc", 27) + "/**/d"), "a b c d");
  EXPECT_TRUE(fails_once(kVersion + "\n/* a", "main:3: unterminated comment"));
}

TEST(Lexer, ContinuationsDependOnTheVersion) {
  EXPECT_EQ(run("#version 420\n// a\\\nb").text, "");
  EXPECT_EQ(run("#version 410\n// a\\\nb c\\\nd").text, "b cd");
  EXPECT_EQ(run("#version 410\n#if 0\n// a\\\n#endif\nb").errors, "");
  EXPECT_EQ(run("#version 100\nc\\\nd", {.dialect = Dialect::OpenGL}).text, "cd");
  EXPECT_EQ(run("c\\\nd", {.dialect = Dialect::WebGL1}).text, "cd");
}

const std::string kVaried =
    "#define F(a, b) a ## b /* c */ + 1.5e+3\n#if 0\n\"/*\" // #endif\n x #endif\n /* c */ #else\n"
    "F(x, y) <<= \"s\\\"t\" .5; // d\n#endif\nend";

TEST(Lexer, AContinuationAnywhereChangesNothing) {
  const std::string expected = R"(xy + 1.5e+3 <<= "s\"t" .5 ; end)";
  ASSERT_EQ(tokens(kVaried), expected);
  for (const char* continuation : {"\\\n", "\\\r\n", "\\\n\\\n"}) {
    for (size_t at = 0; at <= kVaried.size(); ++at) {
      const std::string source = std::string(kVaried).insert(at, continuation);
      EXPECT_EQ(tokens(source), expected) << source;
    }
  }
}

TEST(Lexer, TheWayAFileIsSavedChangesNothing) {
  const std::string expected = run(kVersion + kVaried, {}, Form::TokensWithLines).text;
  for (const std::string_view line_break : {"\r\n", "\r"}) {
    std::string source = "\xEF\xBB\xBF";
    for (const char byte : kVersion + kVaried) {
      source += byte == '\n' ? line_break : std::string_view(&byte, 1);
    }
    EXPECT_EQ(run(source + '\0', {}, Form::TokensWithLines).text, expected);
  }
  EXPECT_TRUE(fails_once(std::string("\xFF\xFE#\0v\0", 6), "UTF-16"));
}

TEST(Macros, RescanAsInCxx) {
  EXPECT_EQ(tokens("#define A B a\n#define B A b\nA B"), "A b a B a b");
  EXPECT_EQ(tokens("#define F(x) [x]\n#define G F\nG(1) F F\n(F(2)) F;"), "[ 1 ] F [ [ 2 ] ] F ;");
  EXPECT_EQ(tokens("#define F(x) x*G\n#define G(x) F(x)\nF(2)(9)"), "2 * 9 * G");
  EXPECT_EQ(tokens("#define F(x) x\n#define A F(A\nA)"), "A");
  EXPECT_EQ(tokens("#define F(x, y) y x\n#define E()\nF((a, b),) E( ) F(,c)"), "( a , b ) c");
  EXPECT_EQ(tokens("#define F (x)\nF\n#undef F\nF"), "( x ) F");
  EXPECT_EQ(tokens("#define F(x) x\nF(\n#if 0\na\n#else\nb\n#endif\n)"), "b");
}

TEST(Macros, PasteAndStringize) {
  const std::string macros = "#define P(a, b) a##b\n#define Q(a, b) P(a, b)\n#define N 3\n";
  EXPECT_EQ(tokens(macros + "P(vec, N) Q(vec, N) P(<, <=) P(1, .5) P(, N) P(a b, c d)"),
            "vecN vec3 <<= 1.5 3 a bc d");
  EXPECT_EQ(tokens("#define P(a, b, c) x a##b##c\nP(,,) P(1,,3) P(,2,3)"), "x x 13 x 23");
  EXPECT_EQ(tokens("#define S(a) #a\nS(p  +\"q\")"), R"("p +\"q\"")");
  EXPECT_TRUE(fails_once(kVersion + macros + "P(a, +)", "'a+', which is not one token"));
  EXPECT_TRUE(fails_once(kVersion + "#define P a ##\nP", "needs a token on each side"));
}

TEST(Macros, Redefinition) {
  EXPECT_EQ(
      tokens("#define A(x) x + 1\n#define A( x )  x /**/ +\t1 // c\n#define VULKAN 100\nA(2)"),
      "2 + 1");
  for (const char* other : {"A(x) x+1", "A(y) y + 1", "A (x) x + 1", "A(x) x + 0x1"}) {
    EXPECT_TRUE(fails_once(kVersion + "#define A(x) x + 1\n#define " + other,
                           "main:3: macro 'A' is redefined"));
  }
}

TEST(Macros, Predefined) {
  EXPECT_EQ(
      tokens("#define L __LINE__\n\nL __FILE__ __VERSION__ VULKAN GL_SPIRV GL_ES GL_core_profile"),
      "4 0 450 100 GL_SPIRV GL_ES 1");
  EXPECT_EQ(tokens("GL_FRAGMENT_SHADER GL_VERTEX_SHADER GL_EXT_ray_query GL_OES_gpu_shader5"),
            "1 GL_VERTEX_SHADER 1 GL_OES_gpu_shader5");
  EXPECT_EQ(tokens("VULKAN GL_SPIRV", {.target = {TargetEnv::OpenGL4_5}}), "VULKAN 100");
  EXPECT_EQ(run("#version 310 es\nGL_ES GL_FRAGMENT_PRECISION_HIGH").text, "1 1");
}

TEST(Macros, FromOptionsComeBeforeThePreamble) {
  const CompileOptions options{
      .macros = {{"A", "1"}, {"A", "2"}, {"E"}, {"F(x)", "x\nx"}, {"U", "\\"}, {"U", std::nullopt}},
      .preamble = "first A"};
  EXPECT_EQ(tokens("E F(z) U __LINE__", options), "first 2 z z U 2");
}

TEST(Directives, MistakesGiveOneMessageEach) {
  const std::pair<const char*, const char*> rows[] = {
      {"#define GL_X", "reserved"},
      {"#undef defined", "cannot undefine 'defined'"},
      {"#define 1", "expected a macro name"},
      {"#define F(a, a)", "duplicate macro parameter"},
      {"#define F(a,)", "expected a name"},
      {"#define F(a b)", "expected ',' or ')'"},
      {"#define F(a) a\nF(1, 2)", "takes 1 argument, but is given 2"},
      {"#define F(a) a\nF(1", "no closing ')'"},
      {"#if 1", "main:2: this conditional has no '#endif'"},
      {"#if 0\n#if 1\n#endif", "main:2: this conditional has no '#endif'"},
      {"#else", "'#else' has no '#if'"},
      {"#if 1\n#else\n#elif 1\n#endif", "cannot follow '#else'"},
      {"#if 0\n#endif x", "unexpected 'x'"},
      {"#if\n#endif", "expected an integer expression"},
      {"#if (1\n#endif", "expected ')'"},
      {"#if 1.5\n#endif", "only 32-bit integers"},
      {"#if 1 % 0\n#endif", "division by zero"},
      {"#define A 1 2 3\n#if A\n#endif", "unexpected '2'"},
      {"#line 1 2 3", "unexpected '3'"},
      {"#warning x", "unknown directive 'warning'"},
      {"#error don't  do it // c", "main:2: #error don't  do it\n"},
      {"#version 450", "must come once"},
      {"#extension GL_acme : require", "main:2: extension not supported: GL_acme\n"},
      {"#extension GL_ARB_shader_subroutine : require", "extension not supported"},
      {"#extension all : enable", "only 'warn' or 'disable'"},
      {"#extension GL_EXT_multiview enable", "expected ':'"},
      {"#extension GL_EXT_ray_tracing : enable", "requires SPIR-V 1.4"},
      {"#pragma use_variable_pointers", "requires SPIR-V 1.3"},
      {"#pragma shader_stage(pixel)", "takes one of"},
      {"#pragma shader_stage(vertex)", "this is a fragment shader"},
      {"#include \"a.h\"", "no includer"},
      {"#include a.h", "expected \"name\" or <name>"},
  };
  for (const auto& [body, words] : rows) {
    EXPECT_TRUE(fails_once(kVersion + body, words));
  }
}

TEST(Directives, Conditions) {
  for (const char* truth :
       {"1 + 2 * 3 == 7", "10 - 3 - 2 == 5", "-7 / 2 == -3", "(1 | 2 ^ 3 & 1) == 3",
        "-8 >> 1 == -4", "1 << 2 + 1 == 8", "~0 < 0", "~0u > 0", "!UNKNOWN", "1 || 1 / 0",
        "!(0 && 1 % 0)", "defined VULKAN && !defined(X)", "0x10 == 020", "(1 << 31) / -1 < 0",
        "1 << 40 == 0"}) {
    EXPECT_EQ(tokens(gliss::format("#if {}\nyes\n#else\nno\n#endif", truth)), "yes") << truth;
  }
  EXPECT_EQ(
      tokens("#if 0\n#if (\n#bad\n#else\n#endif\n#elif 1\na\n#elif 1 / 0\nb\n#else\nc\n#endif"),
      "a");
}

TEST(Directives, EsslIsStricter) {
  const CompileOptions driver{.dialect = Dialect::OpenGL};
  EXPECT_TRUE(fails_once("#version 310 es\n#if X\n#endif", "'X' is not a macro"));
  EXPECT_EQ(run("#version 310 es\n#if defined(X) && X\n#endif").errors, "");
  EXPECT_TRUE(fails_once("#version 310 es\n#undef __LINE__", "predefined"));
  EXPECT_TRUE(fails_once("#version 300 es\nx\n#extension all : warn", "before any code", driver));
  EXPECT_TRUE(fails_once("#version 300 es\n#pragma STDGL invariant(all)", "fragment", driver));
  EXPECT_TRUE(fails_once("#version 300 es\n#extension GL_EXT_frag_depth : require", "not supported",
                         driver));
  EXPECT_TRUE(
      fails_once("#define A " + repeat("a", 257), "limit of 256", {.dialect = Dialect::WebGL1}));
}

TEST(Directives, Version) {
  EXPECT_EQ(run("// c\n/*\n*/ # version 460 core\n__VERSION__").text, "460");
  EXPECT_EQ(run("__VERSION__", {.dialect = Dialect::OpenGL}).text, "110");
  EXPECT_EQ(run("__VERSION__", {.dialect = Dialect::WebGL2}).text, "100");
  const Output forced = run("#version 110\n__VERSION__", {.forced_version = {{310, Profile::Es}}});
  EXPECT_EQ(forced.errors + forced.text, "310");
  EXPECT_NE(forced.warnings.find("ESSL 3.10"), std::string::npos);

  EXPECT_TRUE(fails_once("", "empty"));
  EXPECT_TRUE(fails_once("void main() {}", "must begin with a '#version'"));
  EXPECT_TRUE(fails_once("#version 130", "Vulkan does not take GLSL 1.30"));
  EXPECT_TRUE(fails_once("#version 451", "found '451'"));
  EXPECT_TRUE(fails_once("#version 310", "'#version 310 es'"));
  EXPECT_TRUE(fails_once("#version 140 core", "takes no profile"));
  EXPECT_TRUE(fails_once("#version 450 compatibility", "no compatibility profile"));
  EXPECT_TRUE(fails_once("\n#version 310 es", "first line"));
}

TEST(Directives, Line) {
  EXPECT_EQ(run(kVersion + "#line 10\na\n#line 2 * 10 \"x.h\"\nb\n#line 30\nc\n#line 5 7\n__FILE__",
                {}, Form::TokensWithLines)
                .text,
            "a@main:10 b@x.h:20 c@x.h:30 7@7:5");
  EXPECT_EQ(run("#version 150\n#line 10\n__LINE__").text, "11");
}

TEST(Directives, Pragmas) {
  const Output output =
      run(kVersion +
          "#pragma STDGL invariant(all)\n#pragma use_storage_buffer\n#pragma acme \"(\n#pragma");
  EXPECT_EQ(output.errors + output.warnings, "");
  EXPECT_EQ(output.pragmas, (Flags<Pragma>{Pragma::InvariantAll, Pragma::UseStorageBuffer}));
}

TEST(Directives, AMisspeltStagePragmaLetsTheCompilationReportIt) {
  EXPECT_TRUE(find_stage_pragma({}, "main", kVersion + "#pragma shader_stage(fragmant)"));
  for (const char* word : {"closest", "closesthit"}) {
    EXPECT_EQ(find_stage_pragma({}, "main", kVersion + "#pragma shader_stage(" + word + ")"),
              Stage::ClosestHit);
  }
}

TEST(Directives, StagePragmaCountsOnlyWhereItIsLive) {
  const std::string source =
      kVersion + "// #pragma shader_stage(mesh)\n#if 0\n#pragma shader_stage(vertex)\n#endif\n";
  EXPECT_EQ(find_stage_pragma({}, "main", source), std::nullopt);
  EXPECT_EQ(find_stage_pragma({.fallback_stage = Stage::Fragment}, "main",
                              source + "#pragma shader_stage(compute)"),
            Stage::Compute);
}

TEST(Include, PassesOnWhoAsksAndHowDeep) {
  Files files;
  files.texts = {{"a.h", "\xEF\xBB\xBF#line 9 \"other\"\n#include <b//c.h>\na"}, {"b//c.h", "b"}};
  EXPECT_EQ(
      run(kVersion + "#include \"a.h\" // c\nm", {.includer = &files}, Form::TokensWithLines).text,
      "b@b//c.h:1 a@other:10 m@main:3");
  EXPECT_EQ(files.requests, (std::vector<std::string>{"a.h false main 1", "b//c.h true a.h 2"}));
}

TEST(Include, TellsFilesOfOneNameApartByTheirText) {
  struct OneName final : Includer {
    IncludeResult include(const IncludeRequest& request) override {
      return {"config.h", texts.at(std::string(request.name))};
    }
    std::map<std::string, std::string> texts = {
        {"a", "#ifndef A\n#define A\na\n#include \"c\"\n#endif"},
        {"b", "#ifndef B\n#define B\nb\n#endif"},
        {"c", "c"}};
  } files;
  EXPECT_EQ(tokens("#include \"a\"\n#include \"c\"\n#include \"b\"\n#include \"a\"",
                   {.includer = &files}),
            "a c c b");
}

TEST(Strings, EachHasItsNumberAndLinesUntilALineDirective) {
  const std::string first = "#version 450\n#line 40 7\n__FILE__ __LINE__\n";
  const std::string second = "\n__FILE__ __LINE__\n#line 20\n__FILE__ __LINE__ ";
  EXPECT_EQ(run(first + second + "__FILE__ __LINE__",
                {.later_strings = {{first.size()}, {first.size() + second.size()}, {9999}}})
                .text,
            "7 40 1 2 1 20 2 1");
}

TEST(Include, SkipsOnlyFilesThatAreTrulyGuarded) {
  const std::pair<const char*, const char*> rows[] = {
      {"// c\n#ifndef G\n#define G\nx\n#endif\n", "x x"},
      {"#if !defined(G)\n#define G\nx\n#endif", "x x"},
      {"#if !defined(G) || 1\n#define G\nx\n#endif", "x x x"},
      {"#if defined G\nx\n#endif\n#define G", "x"},
      {"#pragma once\nx", "x"},
      {"#ifndef G\n#define G\n#endif\nx", "x x x"},
      {"x\n#ifndef G\n#define G\n#endif", "x x x"},
      {"#ifndef G\n#define G\n#else\nx\n#endif", "x"},
  };
  for (const auto& [header, expected] : rows) {
    Files files;
    files.texts["h"] = header;
    EXPECT_EQ(
        tokens("#include \"h\"\n#include \"h\"\n#undef G\n#include \"h\"", {.includer = &files}),
        expected);
  }
}

TEST(Include, Mistakes) {
  Files files;
  files.texts = {{"self", "#include \"self\""}, {"open", "#if 1"}, {"close", "#endif"}};
  CompileOptions options{.includer = &files};
  EXPECT_TRUE(
      fails_once(kVersion + "#include \"gone\"", "cannot include 'gone': no such file", options));
  EXPECT_TRUE(fails_once(kVersion + "#include \"self\"", "nested more than", options));
  EXPECT_TRUE(fails_once(kVersion + "#include \"open\"", "open:1: this conditional", options));
  EXPECT_TRUE(fails_once(kVersion + "#if 1\n#include \"close\"\n#endif", "close:1: '#endif' has no",
                         options));
  options.implicit_include_extension = false;
  EXPECT_TRUE(fails_once(kVersion + "#include \"open\"", "GL_GOOGLE_include_directive", options));
}

TEST(Limits, RunawayInputEndsInOneError) {
  const std::string same = kVersion + "#define S(a) a\n#define T(a) a a a a a a a a\n";
  EXPECT_EQ(run(same + repeat("S(", 200) + "x" + repeat(")", 200)).text, "x");
  EXPECT_TRUE(fails_once(same + repeat("S(", 300) + "x" + repeat(")", 300), "nested more than"));
  EXPECT_TRUE(fails_once(same + repeat("T(", 40) + "x" + repeat(")", 40), "too large"));
  EXPECT_TRUE(fails_once(kVersion + "#if " + repeat("(-", 1000), "nested more than"));
  EXPECT_TRUE(fails_once(kVersion + repeat("a", 1025), "longer than the limit"));

  Files files;
  for (int index = 0; index < 40; ++index) {
    files.texts[std::to_string(index)] = repeat(gliss::format("#include \"{}\"\n", index + 1), 2);
  }
  files.texts["40"] = "";
  EXPECT_TRUE(fails_once(kVersion + "#include \"0\"", "included again", {.includer = &files}));
}

TEST(Print, KeepsDirectivesAndLines) {
  Files files;
  files.texts["h"] = "#pragma once\n#define M(a) -a\nint h;";
  const std::string source =
      "#version 310 es\n#extension GL_EXT_multiview : enable\n#include \"h\"\n\n  f(M(-1)); // "
      "c\n#pragma x(y)";
  EXPECT_EQ(run(source, {.includer = &files}, Form::Printed).text,
            "#version 310 es\n#extension GL_EXT_multiview : enable\n#line 3 \"h\"\nint h;\n"
            "#line 5 \"main\"\n  f(- -1);\n#pragma x(y)\n");
}

// Under a sanitiser, this is also the check that no input breaks the preprocessor.
TEST(Print, AnyValidInputReadsBackAsTheSameTokens) {
  const char* const pieces[] = {"\n#define A ",
                                "\n#define F(x) ",
                                "\n#define G(x, y) ",
                                "\n#undef A\n",
                                "\n#if A\n",
                                "\n#if 1\n",
                                "\n#else\n",
                                "\n#endif\n",
                                "\n#line 7\n",
                                "\n#line 3 2\n",
                                "A",
                                "F",
                                "F(",
                                "G(",
                                "x",
                                "y",
                                "(",
                                ")",
                                ")",
                                ",",
                                "x##y",
                                "+",
                                "-",
                                "=",
                                "<",
                                "/",
                                "*",
                                ".",
                                "1",
                                "1e",
                                " ",
                                " ",
                                "\n",
                                "\r",
                                "\\\n",
                                "/**/",
                                "//",
                                "\"s\"",
                                "__LINE__"};
  std::mt19937 random(5);
  int valid = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string source = kVersion;
    for (size_t count = random() % 16; count > 0; --count) {
      source += pieces[random() % std::size(pieces)];
    }
    const Output direct = run(source);
    if (direct.errors.empty()) {
      ++valid;
      const Output again = run(run(source, {}, Form::Printed).text);
      ASSERT_EQ(again.errors + again.text, direct.text) << source;
    }
  }
  EXPECT_GT(valid, 1000);
}

}  // namespace
}  // namespace gliss::glsl
