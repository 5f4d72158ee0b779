#include "glslang_classes.h"

#include <algorithm>
#include <map>
#include <memory>
#include <random>
#include <sstream>

#include "base/format.h"
#include "glslang/SPIRV/disassemble.h"

namespace gliss::test {
namespace {

using glslang::TProgram;
using glslang::TShader;

const std::string kIncludes = "#version 450\n#extension GL_GOOGLE_include_directive : require\n";

struct SystemFiles final : TShader::Includer {
  IncludeResult* includeLocal(const char* name, const char* from, size_t depth) override {
    requests += gliss::format("local {} '{}' {};", name, from, depth);
    return nullptr;
  }
  IncludeResult* includeSystem(const char* name, const char* from, size_t depth) override {
    requests += gliss::format("system {} '{}' {};", name, from, depth);
    ++unreleased;
    const auto found = texts.find(name);
    return found == texts.end()
               ? new IncludeResult("", "not packed", 10, nullptr)
               : new IncludeResult(name, found->second.data(), found->second.size(), nullptr);
  }
  void releaseInclude(IncludeResult* result) override {
    --unreleased;
    delete result;
  }

  std::map<std::string, std::string> texts;
  std::string requests;
  int unreleased = 0;
};

TEST(GlslangClasses, GeneratesFromAShaderAloneAndAppends) {
  TShader shader(EShLangCompute);
  ASSERT_TRUE(parse(shader, compute_shader("3")));
  EXPECT_TRUE(contains(assembly_of(shader.getIntermediate()), "LocalSize 3 1 1"));
  std::vector<unsigned> words;
  GlslangToSpv(*shader.getIntermediate(), words);
  const size_t size = words.size();
  EXPECT_EQ(words[1], 0x10000U);
  EXPECT_EQ(static_cast<int>(words[2] & 0xFFFF), glslang::GetSpirvGeneratorVersion());
  std::ostringstream text;
  spv::Disassemble(text, words);
  EXPECT_TRUE(contains(text.str(), "OpEntryPoint GLCompute"));
  GlslangToSpv(*shader.getIntermediate(), words);
  EXPECT_EQ(words.size(), 2 * size);
}

TEST(GlslangClasses, SaysWhyAShaderAloneHasNoModule) {
  TShader shader(EShLangCompute);
  ASSERT_TRUE(parse(shader, "#version 450\nvoid helper() {}\n"));
  std::vector<unsigned> words;
  spv::SpvBuildLogger logger;
  GlslangToSpv(*shader.getIntermediate(), words, &logger);
  EXPECT_TRUE(words.empty());
  EXPECT_TRUE(contains(logger.getAllMessages(), "no entry point"));
  EXPECT_TRUE(contains(shader.getInfoLog(), "no entry point"));
}

TEST(GlslangClasses, AProgramOutlivesItsShadersAndMergesThoseOfAStage) {
  TProgram program;
  for (const char* text : {"#version 450\nvoid helper();\nvoid main() { helper(); }",
                           "#version 450\nlayout(local_size_x = 9) in;\nvoid helper() {}"}) {
    const auto shader = std::make_unique<TShader>(EShLangCompute);
    program.addShader(shader.get());
    ASSERT_TRUE(parse(*shader, text));
  }
  EXPECT_EQ(program.getIntermediate(EShLangCompute), nullptr);
  ASSERT_TRUE(program.link(kVulkanRules)) << program.getInfoLog();
  EXPECT_EQ(program.getIntermediate(EShLangVertex), nullptr);
  EXPECT_TRUE(contains(assembly_of(program.getIntermediate(EShLangCompute)), "LocalSize 9 1 1"));
}

TEST(GlslangClasses, EachWayOfChoosingTheRulesWorks) {
  struct Row {
    void (*prepare)(TShader&);
    EShMessages messages;
    const char* rules;
  };
  const Row rows[] = {
      {[](TShader&) {}, EShMsgVulkanRules, "vulkan"},
      {[](TShader& s) { s.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1); },
       EShMsgDefault, "vulkan"},
      {[](TShader& s) {
         s.setEnvInput(glslang::EShSourceGlsl, EShLangVertex, glslang::EShClientVulkan, 100);
       },
       EShMsgDefault, "vulkan"},
      {[](TShader&) {}, EShMsgSpvRules, "spirv"},
      {[](TShader& s) { s.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0); },
       EShMsgDefault, "spirv"},
      {[](TShader& s) { s.setEnvClient(glslang::EShClientOpenGL, glslang::EShTargetOpenGL_450); },
       EShMsgDefault, "plain"},
  };
  for (const Row& row : rows) {
    TShader shader(EShLangVertex);
    row.prepare(shader);
    parse(shader,
          "#version 450\n#if defined VULKAN\n#error vulkan\n#elif defined GL_SPIRV\n#error spirv\n"
          "#else\n#error plain\n#endif\n",
          row.messages);
    EXPECT_TRUE(contains(shader.getInfoLog(), row.rules));
  }
}

// Wherever the text is cut, the module is the same, and a mistake has its string's number and line.
TEST(GlslangClasses, StringsAreJoinedAndEachCountsItsLines) {
  const std::string good =
      compute_shader("4", "// remark\r\nconst int kA = 1;\n\nconst int kB = kA;");
  const std::string text = good + "\n\nint c = @;";
  std::mt19937 random(14);
  for (int round = 0; round < 40; ++round) {
    std::vector<const char*> strings;
    std::vector<int> lengths;
    for (size_t at = 0; at < good.size(); at += static_cast<size_t>(lengths.back())) {
      strings.push_back(text.data() + at);
      lengths.push_back(static_cast<int>(std::min<size_t>(random() % 30, good.size() - at)));
    }
    TShader shader(EShLangCompute);
    const auto count = static_cast<int>(strings.size());
    shader.setStringsWithLengths(strings.data(), lengths.data(), count);
    ASSERT_TRUE(shader.parse(GetDefaultResources(), 100, false, kVulkanRules))
        << shader.getInfoLog();
    EXPECT_TRUE(contains(assembly_of(shader.getIntermediate()), "LocalSize 4 1 1"));

    lengths.back() = -1;
    const std::string_view last = strings.back();
    EXPECT_FALSE(shader.parse(GetDefaultResources(), 100, false, kVulkanRules));
    EXPECT_TRUE(contains(shader.getInfoLog(), gliss::format("ERROR: {}:{}: ", count - 1,
                                                            1 + std::ranges::count(last, '\n'))));
  }
}

TEST(GlslangClasses, ALaterStringMayBeASavedFileAndHaveAName) {
  const char* strings[] = {kIncludes.c_str(), "\xEF\xBB\xBF\n#include \"a.h\"\n"};
  const char* names[] = {nullptr, "body.comp"};
  TShader shader(EShLangCompute);
  shader.setStringsWithLengthsAndNames(strings, nullptr, names, 2);
  SystemFiles files;
  EXPECT_FALSE(shader.parse(GetDefaultResources(), 100, false, kVulkanRules, files));
  EXPECT_EQ(files.requests, "local a.h 'body.comp' 1;system a.h 'body.comp' 1;");
  EXPECT_TRUE(contains(shader.getInfoLog(), "ERROR: body.comp:2: "));
  EXPECT_TRUE(contains(shader.getInfoLog(), "not packed"));
  EXPECT_EQ(files.unreleased, 0);
}

TEST(GlslangClasses, AsksForAnIncludeOnceWhateverFollows) {
  const std::string text = kIncludes + "#include <a.h>\nvoid main() {}\n";
  const char* start = text.c_str();
  SystemFiles files;
  files.texts = {{"a.h", "#include \"b.h\""}, {"b.h", "layout(local_size_x = 5) in;"}};
  TShader shader(EShLangCompute);
  shader.setStrings(&start, 1);
  ASSERT_TRUE(shader.parse(GetDefaultResources(), 100, false, kVulkanRules, files));
  TProgram program;
  program.addShader(&shader);
  ASSERT_TRUE(program.link(EShMsgKeepUncalled) && program.mapIO() && program.buildReflection());
  shader.setSourceFile("late.comp");
  EXPECT_TRUE(
      contains(assembly_of(program.getIntermediate(EShLangCompute), {.generateDebugInfo = true}),
               "OpString \"late.comp\""));
  EXPECT_EQ(files.requests, "system a.h '' 1;local b.h 'a.h' 2;system b.h 'a.h' 2;");

  std::string expanded;
  ASSERT_TRUE(shader.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, kVulkanRules,
                                &expanded, files));
  ASSERT_TRUE(parse(shader, expanded)) << shader.getInfoLog();
  EXPECT_TRUE(contains(assembly_of(shader.getIntermediate()), "LocalSize 5 1 1"));
}

TEST(GlslangClasses, NotesAreNotInTheShapeOfErrors) {
  TShader shader(EShLangCompute);
  EXPECT_FALSE(parse(shader, "#version 450\nint twice;\nint twice;\n"));
  EXPECT_TRUE(contains(shader.getInfoLog(), "ERROR: 0:3: 'twice' : "));
  EXPECT_TRUE(contains(shader.getInfoLog(), " (0, line 2)\n"));
  EXPECT_FALSE(contains(shader.getInfoLog(), "0:2:"));
}

TEST(GlslangClasses, ShiftsMayFollowLinkAndWaitForMapIo) {
  TShader shader(EShLangCompute);
  shader.setShiftBinding(glslang::EResTexture, 10);
  shader.setShiftBinding(glslang::EResUav, 30);
  ASSERT_TRUE(parse(
      shader,
      compute_shader(
          "1",
          "layout(binding = 1) uniform texture2D t;\nlayout(binding = 2) uniform sampler s;")));
  TProgram program;
  program.addShader(&shader);
  ASSERT_TRUE(program.link(kVulkanRules));
  EXPECT_TRUE(contains(assembly_of(program.getIntermediate(EShLangCompute)), "%t Binding 1\n"));
  shader.setShiftBinding(glslang::EResSampler, 20);
  ASSERT_TRUE(program.mapIO());
  const std::string mapped = assembly_of(program.getIntermediate(EShLangCompute));
  EXPECT_TRUE(contains(mapped, "%t Binding 11\n"));
  EXPECT_TRUE(contains(mapped, "%s Binding 22\n"));

  shader.setShiftBinding(glslang::EResSampler, 0xFFFFFFFF);
  EXPECT_FALSE(program.mapIO());
  EXPECT_TRUE(contains(program.getInfoLog(), "32 bits"));
}

TEST(GlslangClasses, ANameGetsOneNumberInAllStages) {
  TShader vertex(EShLangVertex);
  TShader fragment(EShLangFragment);
  TProgram program;
  for (TShader* shader : {&fragment, &vertex}) {
    shader->setAutoMapBindings(true);
    shader->setAutoMapLocations(true);
    program.addShader(shader);
  }
  ASSERT_TRUE(parse(vertex,
                    "#version 450\nuniform sampler2D a, b; out vec4 x, y; void main() { x = y = "
                    "textureLod(a, vec2(0), 0) + textureLod(b, vec2(0), 0); }"));
  ASSERT_TRUE(parse(fragment,
                    "#version 450\nuniform sampler2D b; in vec4 y, z; out vec4 o; void main() { o "
                    "= texture(b, y.xy + z.xy); }"));
  EXPECT_FALSE(program.link(EShMsgValidateCrossStageIO));
  EXPECT_TRUE(contains(program.getInfoLog(), "'z'"));
  ASSERT_TRUE(program.link(kVulkanRules));
  const std::unique_ptr<glslang::TIoMapResolver> resolver(program.getGlslIoResolver(EShLangVertex));
  const std::unique_ptr<glslang::TIoMapper> mapper(glslang::GetGlslIoMapper());
  ASSERT_TRUE(program.mapIO(resolver.get(), mapper.get()));
  for (const EShLanguage stage : {EShLangVertex, EShLangFragment}) {
    EXPECT_TRUE(contains(assembly_of(program.getIntermediate(stage)), "%b Binding 1\n"));
    EXPECT_TRUE(contains(assembly_of(program.getIntermediate(stage)), "%y Location 1\n"));
  }
}

TEST(GlslangClasses, TheEntryPointIsRenamedWhenGlslangRenamesIt) {
  TShader shader(EShLangCompute);
  shader.setEntryPoint("early");
  ASSERT_TRUE(parse(shader, compute_shader()));
  EXPECT_TRUE(contains(shader.getInfoLog(), "WARNING: "));
  EXPECT_TRUE(contains(assembly_of(shader.getIntermediate()), "%main \"main\""));
  shader.setEntryPoint("late");
  EXPECT_TRUE(contains(assembly_of(shader.getIntermediate()), "\"late\""));
  shader.setSourceEntryPoint("main");
  ASSERT_TRUE(parse(shader, compute_shader()));
  EXPECT_STREQ(shader.getInfoLog(), "");
  EXPECT_TRUE(contains(assembly_of(shader.getIntermediate()), "\"late\""));
}

TEST(GlslangClasses, TheDefaultVersionCountsWithoutADirectiveOrWhenForced) {
  const auto log_of = [](const char* text, int version, bool forces) {
    TShader shader(EShLangCompute);
    shader.setStrings(&text, 1);
    shader.parse(GetDefaultResources(), version, ENoProfile, forces, false, kVulkanRules);
    return std::string(shader.getInfoLog());
  };
  const char* wants_460 = "#version 450\n#if __VERSION__ != 460\n#error other\n#endif\n";
  EXPECT_TRUE(contains(log_of(wants_460, 460, false), "#error other"));
  EXPECT_FALSE(contains(log_of(wants_460, 460, true), "ERROR"));
  EXPECT_EQ(log_of(wants_460 + 13, 460, false), "");
  EXPECT_EQ(log_of("#version 450\n", 0, false), "");
  EXPECT_TRUE(contains(log_of("#version 450\n", 0, true), "forced version"));
}

TEST(GlslangClasses, RefusesWhatItLacksByName) {
  TShader shader(EShLangCompute);
  EXPECT_FALSE(parse(shader, compute_shader(), EShMsgAST));
  EXPECT_TRUE(contains(shader.getInfoLog(), "EShMsgAST"));
  EXPECT_FALSE(parse(shader, compute_shader(), EShMsgReadHlsl));
  EXPECT_TRUE(contains(shader.getInfoLog(), "HLSL"));
  TProgram program;
  program.addShader(&shader);
  EXPECT_FALSE(program.link(kVulkanRules));
  EXPECT_FALSE(program.buildReflection());
  EXPECT_FALSE(program.buildReflection(1));
  EXPECT_TRUE(contains(program.getInfoLog(), "reflection options"));
}

TEST(GlslangClasses, LimitsReadBackFromTheirText) {
  TBuiltInResource decoded = {};
  DecodeResourceLimits(&decoded, GetDefaultTBuiltInResourceString().data());
  EXPECT_EQ(decoded.maxDrawBuffers, 32);
  EXPECT_EQ(decoded.minProgramTexelOffset, -8);
  EXPECT_EQ(decoded.maxDualSourceDrawBuffersEXT, 1);
  EXPECT_TRUE(decoded.limits.generalConstantMatrixVectorIndexing);
  DecodeResourceLimits(&decoded, std::string("\xEF\xBB\xBFMaxLights 2\r\nwhileLoops 0\r\n").data());
  EXPECT_EQ(decoded.maxLights, 2);
  EXPECT_FALSE(decoded.limits.whileLoops);
  EXPECT_TRUE(decoded.limits.doWhileLoops);
}

}  // namespace
}  // namespace gliss::test
