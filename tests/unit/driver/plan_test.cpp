// Options that cannot be followed, and the checks between passes.

#include <string>

#include <gtest/gtest.h>

#include "base/self_checks.h"
#include "driver/pass_list.h"
#include "driver/session.h"
#include "gliss/compile.h"
#include "gliss/optimize.h"
#include "ir/builder.h"
#include "support/diagnostics.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

CompileResult compile_vertex(const std::string& text, CompileOptions options) {
  options.stage = Stage::Vertex;
  return compile({"s", "#version 450\n" + text}, options);
}

TEST(Plan, RefusesOptionsThatCannotWorkTogether) {
  const std::string empty = "void main() {}";
  EXPECT_TRUE(
      reports(compile_vertex(empty, {.target = {TargetEnv::OpenGL4_5}, .dialect = Dialect::OpenGL}),
              "translation-needs-vulkan"_diag));
  EXPECT_TRUE(reports(
      compile_vertex(empty, {.export_functions = true, .optimization = OptimizationLevel::Size}),
      "library-is-final"_diag));
  EXPECT_TRUE(reports(compile_vertex(empty, {.export_functions = true, .clamp_indices = true}),
                      "library-is-final"_diag));
  EXPECT_TRUE(reports(compile_vertex(empty, {.max_id_bound = 2}), "id-bound-past-limit"_diag));
  CompileOptions options = {.dialect = Dialect::Relaxed};
  options.default_blocks.backings = {{"gl_DefaultUniformBlock", BlockStorage::PushConstant}};
  EXPECT_TRUE(reports(
      compile_vertex("uniform int n; layout(push_constant) uniform P { int m; };" + empty, options),
      "second-push-constant-block"_diag));
}

TEST(Plan, AModuleMustFitTheLimitsOfSpirv) {
  std::string text;
  for (int index = 0; index <= UINT16_MAX; ++index) {
    text += "uniform sampler s" + std::to_string(index) + ";";
  }
  EXPECT_TRUE(reports(compile_vertex(text + "void main() {}", {.bindings = {.auto_bind = true}}),
                      "cannot-write-module"_diag));
}

TEST(Plan, SpecializingChecksItsValues) {
  const CompileResult module = compile_vertex(
      "layout(constant_id = 0) const int N = 2; layout(binding = 0) uniform U { vec4 a[N]; vec4 b; "
      "};"
      "void main() { gl_Position = a[1] + b; }",
      {});
  const auto specialized = [&](uint32_t id, const char* value) {
    return optimize(module.words, {.specializations = {{id, value}}});
  };
  EXPECT_TRUE(specialized(0, "2").succeeded());
  EXPECT_TRUE(reports(specialized(0, "3"), "specialized-array-overlap"_diag));
  EXPECT_TRUE(reports(specialized(0, "0"), "specialized-size-not-positive"_diag));
  EXPECT_TRUE(reports(specialized(0, "two"), "specialization-value"_diag));
  EXPECT_TRUE(reports(specialized(9, "1"), "specialization-id-unknown"_diag));
  EXPECT_TRUE(
      reports(optimize(module.words, {.entry_point = "other"}), "entry-point-unknown"_diag));

  const std::vector<uint32_t> constructed = assemble(R"(
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpDecorate %length SpecId 0
    %void = OpTypeVoid
    %type = OpTypeFunction %void
    %uint = OpTypeInt 32 0
    %length = OpSpecConstant %uint 2
    %array = OpTypeArray %uint %length
    %main = OpFunction %void None %type
    %entry = OpLabel
    %pair = OpCompositeConstruct %array %length %length
    OpReturn
    OpFunctionEnd)");
  EXPECT_TRUE(reports(optimize(constructed, {.specializations = {{0, "3"}}}),
                      "specialized-module-invalid"_diag));
}

TEST(PassRunner, NamesThePassThatBreaksAModule) {
  const Result result = {driver::diagnose("m", [](driver::Session& session) {
    ir::Module module;
    ir::Builder builder(module);
    const PassTrace trace;
    driver::make_runner(trace, session.diagnostics)("clamp-indices", module, [&] {
      // It never gets a terminator.
      builder.begin_function(builder.function_type(builder.void_type(), {}));
    });
  })};
  // A release build does not pay for the check.
  EXPECT_EQ(static_cast<bool>(reports(result, "pass-broke-module"_diag, "'clamp-indices'")),
            kChecksItself);
}

TEST(PassRunner, StopsAPassThatOutgrowsTheIds) {
  const Result result = {driver::diagnose("m", [](driver::Session& session) {
    ir::Module module;
    while (module.bound() <= spirv::kMaxIdBound) {
      module.reserve();
    }
    passes::Program({}, session.diagnostics).check_size(module);
  })};
  EXPECT_TRUE(reports(result, "module-too-large"_diag));
}

}  // namespace
}  // namespace gliss::test
