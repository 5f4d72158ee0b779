#include <cstring>
#include <memory>
#include <string>

#include "base/diagnostic_name.h"
#include "gliss/gliss.h"
#include "support/command.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

using Owned = std::unique_ptr<gliss_result, decltype(&gliss_result_destroy)>;

Owned own(gliss_result* result) { return {result, gliss_result_destroy}; }

gliss_source source_of(const char* name, const std::string& text) {
  return {name, text.data(), text.size(), GLISS_STAGE_AUTO};
}

std::string module_text(const Owned& result) {
  const gliss_module* module = gliss_result_module(result.get());
  if (module == nullptr) {
    return gliss_result_log(result.get());
  }
  EXPECT_EQ(validation_error({module->words, module->word_count}, {{TargetEnv::Vulkan1_2}}), "");
  return disassemble({module->words, module->word_count});
}

class CApi : public testing::Test {
 protected:
  ~CApi() override { gliss_options_destroy(options); }

  Owned compile(const std::string& text) const {
    const gliss_source source = source_of("a.comp", text);
    return own(gliss_compile(&source, options));
  }

  gliss_options* options = gliss_options_create();
};

TEST_F(CApi, CompilesInSteps) {
  const std::string caller = "#version 450\nvoid f();\nvoid main() { f(); }";
  const std::string callee = "#version 450\nlayout(local_size_x = WIDTH) in;\nvoid f() {}";
  const gliss_source sources[] = {source_of("a.comp", caller), source_of("b.comp", callee)};
  Owned first = own(gliss_check(&sources[0], nullptr));
  gliss_options_define(options, "WIDTH", "7");
  Owned second = own(gliss_check(&sources[1], options));
  const gliss_result* units[] = {first.get(), second.get()};

  const Owned part = own(gliss_link_units(units, 1, nullptr));
  EXPECT_STREQ(gliss_result_diagnostic(part.get(), 0)->name, "function-not-defined"_diag.text);
  const Owned program = own(gliss_link_units(units, 2, nullptr));
  first.reset();
  second.reset();
  EXPECT_TRUE(
      contains(module_text(own(gliss_to_spirv(program.get(), GLISS_STAGE_COMPUTE, nullptr))),
               "LocalSize 7"));
  EXPECT_TRUE(
      contains(gliss_result_text(
                   own(gliss_reflect_stage(program.get(), GLISS_STAGE_COMPUTE, options)).get()),
               "main"));
  EXPECT_FALSE(
      gliss_result_succeeded(own(gliss_to_spirv(program.get(), GLISS_STAGE_AUTO, nullptr)).get()));
  EXPECT_FALSE(
      gliss_result_succeeded(own(gliss_to_spirv(nullptr, GLISS_STAGE_COMPUTE, nullptr)).get()));

  gliss_options_specialize(options, 0, "1");
  EXPECT_STREQ(gliss_result_diagnostic(own(gliss_check(&sources[0], options)).get(), 0)->name,
               "bad-request"_diag.text);
}

TEST_F(CApi, OptionsShapeTheModule) {
  EXPECT_TRUE(gliss_options_set(options, GLISS_OPTION_TARGET_ENV, GLISS_TARGET_ENV_VULKAN_1_2));
  EXPECT_TRUE(gliss_options_set(options, GLISS_OPTION_AUTO_BIND, 1));
  EXPECT_TRUE(gliss_options_set_text(options, GLISS_TEXT_OPTION_ENTRY_POINT, "run"));
  EXPECT_TRUE(gliss_options_set_limit(options, "MaxComputeWorkGroupSizeX", 2000));
  EXPECT_TRUE(gliss_options_define(options, "WIDTH", "2000"));
  EXPECT_TRUE(gliss_options_add_binding_base(options, GLISS_RESOURCE_STORAGE_BUFFER,
                                             GLISS_STAGE_COMPUTE, 7));
  const Owned result = compile(
      "#version 450\nlayout(local_size_x = WIDTH) in;\nbuffer B { int x; } b;\nvoid main() { b.x = "
      "1; }");
  for (const char* part : {"GLCompute %main \"run\"", "LocalSize 2000 1 1", "%b Binding 7"}) {
    EXPECT_TRUE(contains(module_text(result), part));
  }
  ASSERT_TRUE(gliss_result_succeeded(result.get()));
  EXPECT_EQ(gliss_result_module(result.get())->words[1], 0x10500U);
  EXPECT_EQ(gliss_result_module(result.get())->stage, GLISS_STAGE_COMPUTE);
}

TEST_F(CApi, SettersRefuseWhatTheyDoNotKnow) {
  EXPECT_FALSE(gliss_options_set(options, GLISS_OPTION_TARGET_ENV, 0));
  EXPECT_FALSE(gliss_options_set(options, GLISS_OPTION_DIALECT, GLISS_DIALECT_WEBGL2 + 1));
  EXPECT_FALSE(gliss_options_set(options, GLISS_OPTION_SPIRV_VERSION, 0x10700));
  EXPECT_FALSE(gliss_options_set(options, GLISS_OPTION_INVERT_Y, 2));
  EXPECT_FALSE(gliss_options_set(options, static_cast<gliss_option>(99), 1));
  EXPECT_FALSE(gliss_options_set_text(options, GLISS_TEXT_OPTION_FORCED_VERSION, "451"));
  EXPECT_FALSE(gliss_options_set_limit(options, "MaxPatience", 1));
  for (int option = GLISS_OPTION_SYNTAX_ONLY; option <= GLISS_OPTION_GL_FLIP_POINT_COORD;
       ++option) {
    EXPECT_TRUE(gliss_options_set(options, static_cast<gliss_option>(option), 0)) << option;
  }
  EXPECT_TRUE(gliss_result_succeeded(compile(compute_shader()).get()));
}

TEST_F(CApi, DiagnosticsHaveRangesAndNotes) {
  const auto include = [](void*, const gliss_include_request* request, gliss_include_reply* reply) {
    if (std::strcmp(request->name, "a.h") == 0) {
      gliss_include_provide(reply, "vfs/a.h", "int a = nothing;", 16);
    } else {
      gliss_include_fail(reply, "not packed");
    }
  };
  gliss_options_set_include_callback(options, include, nullptr);
  const Owned result = compile(compute_shader("1", "#include \"a.h\""));
  EXPECT_FALSE(gliss_result_succeeded(result.get()));
  EXPECT_EQ(gliss_result_module(result.get()), nullptr);
  EXPECT_STREQ(gliss_result_included_file(result.get(), 0), "vfs/a.h");
  const gliss_diagnostic* error = gliss_result_diagnostic(result.get(), 0);
  const gliss_diagnostic* note = gliss_result_diagnostic(result.get(), 1);
  ASSERT_NE(note, nullptr);
  EXPECT_EQ(error->severity, GLISS_SEVERITY_ERROR);
  EXPECT_STREQ(error->file, "vfs/a.h");
  EXPECT_EQ(std::tuple(error->line, error->column, error->end_line, error->end_column),
            std::tuple(1, 9, 1, 16));
  EXPECT_EQ(note->severity, GLISS_SEVERITY_NOTE);
  EXPECT_STREQ(note->file, "a.comp");
  EXPECT_TRUE(contains(gliss_result_log(compile(compute_shader("1", "#include <b.h>")).get()),
                       "not packed"));
}

TEST_F(CApi, OptimizesAndSpecializesAModule) {
  const Owned plain = compile(
      "#version 450\nlayout(constant_id = 3) const int kSide = 1;\n"
      "layout(binding = 0) buffer B { int area; };\nvoid main() { area = kSide * kSide; }");
  const gliss_module* module = gliss_result_module(plain.get());
  ASSERT_NE(module, nullptr);
  gliss_options_specialize(options, 3, "12");
  EXPECT_TRUE(contains(gliss_result_log(compile(compute_shader()).get()), "only gliss_optimize"));
  EXPECT_TRUE(contains(module_text(own(gliss_optimize(module->words, module->word_count, options))),
                       "OpConstant %int 144"));
  EXPECT_TRUE(
      contains(gliss_result_text(own(gliss_disassemble(module->words, module->word_count)).get()),
               "SpecId 3"));
  EXPECT_FALSE(gliss_result_succeeded(own(gliss_optimize(module->words, 7, nullptr)).get()));
}

TEST_F(CApi, ReflectsWhatAPipelineLayoutNeeds) {
  const std::string text = R"(#version 450
    layout(set = 1, binding = 2) uniform sampler2D maps[3];
    layout(push_constant) uniform Push { layout(offset = 16) vec2 scale; } push;
    layout(location = 4) in vec2 uv[2];
    layout(location = 0) out vec4 color;
    void main() { color = texture(maps[1], uv[1] * push.scale) + gl_FragCoord; })";
  const gliss_source source = source_of("a.frag", text);
  const Owned compiled = own(gliss_compile_and_reflect(&source, nullptr));
  const gliss_module* module = gliss_result_module(compiled.get());
  ASSERT_NE(module, nullptr);
  const Owned result = own(gliss_reflect(module->words, module->word_count));
  EXPECT_STREQ(gliss_result_text(result.get()), gliss_result_text(compiled.get()));

  const gliss_descriptor* maps = gliss_result_descriptor(result.get(), 0);
  const gliss_push_constants* push = gliss_result_push_constants(result.get(), 0);
  const gliss_variable* uv = gliss_result_input(result.get(), 0);
  ASSERT_TRUE(maps != nullptr && push != nullptr && uv != nullptr);
  EXPECT_EQ(std::tuple(maps->type, maps->set, maps->binding, maps->count),
            std::tuple(1U, 1U, 2U, 3U));
  EXPECT_EQ(std::tuple(push->offset, push->size), std::tuple(16U, 8U));
  EXPECT_STREQ(uv->type, "vec2");
  EXPECT_EQ(std::tuple(uv->location, uv->count), std::tuple(4U, 2U));
  EXPECT_EQ(gliss_result_input(result.get(), 1), nullptr);
}

TEST_F(CApi, LinksStagesInTheOrderThatTheyRun) {
  const std::string fragment = "varying lowp vec4 tint;\nvoid main() { gl_FragColor = tint; }";
  const std::string vertex =
      "attribute vec4 at;\nvarying vec4 tint;\nvoid main() { gl_Position = tint = at; }";
  const gliss_source sources[] = {source_of("a.frag", fragment), source_of("a.vert", vertex)};
  gliss_options_set(options, GLISS_OPTION_DIALECT, GLISS_DIALECT_WEBGL1);
  const Owned result = own(gliss_link(sources, 2, options));
  const gliss_result* first = gliss_result_stage(result.get(), 0);
  const gliss_result* second = gliss_result_stage(result.get(), 1);
  ASSERT_NE(second, nullptr) << gliss_result_log(result.get());
  EXPECT_EQ(gliss_result_module(first)->stage, GLISS_STAGE_VERTEX);
  EXPECT_STREQ(gliss_result_input(second, 0)->name, "tint");
  EXPECT_EQ(gliss_result_output(first, 0)->location, gliss_result_input(second, 0)->location);
  EXPECT_EQ(gliss_result_stage(result.get(), 2), nullptr);
}

TEST_F(CApi, LinksAnOpenGLProgramByItsNames) {
  const std::string text =
      "#version 330\nuniform vec2 shift = vec2(1, 2);\nin vec4 place; out vec2 moved;\n"
      "void main() { gl_Position = place; moved = place.xy + shift; }";
  const gliss_source source = source_of("a.vert", text);
  gliss_options_set(options, GLISS_OPTION_DIALECT, GLISS_DIALECT_OPENGL);
  const auto maps_depth = [&] {
    return contains(module_text(own(gliss_compile(&source, options))), "OpFMul");
  };
  EXPECT_TRUE(maps_depth());
  gliss_options_set(options, GLISS_OPTION_GL_DEPTH_RANGE, 0);
  EXPECT_FALSE(maps_depth());
  gliss_options_set(options, GLISS_OPTION_GL_WINDOW, 1);
  EXPECT_TRUE(maps_depth());
  gliss_options_set(options, GLISS_OPTION_GL_KEEP_COORDINATES, 1);
  EXPECT_FALSE(maps_depth());

  const char* const names[] = {"gl_Position", "moved"};
  ASSERT_TRUE(gliss_options_set_feedback_varyings(options, 2, names, false));
  ASSERT_TRUE(gliss_options_bind_attrib_location(options, 6, "place"));
  EXPECT_FALSE(gliss_options_bind_frag_data_location(options, 0, 2, "color"));
  EXPECT_FALSE(gliss_result_succeeded(own(gliss_compile(&source, options)).get()));
  const Owned linked = own(gliss_link(&source, 1, options));
  EXPECT_EQ(gliss_result_gl_resource(linked.get(), GLISS_GL_ATTRIBUTE, 0)->location, 6);
  EXPECT_EQ(gliss_result_gl_resource(linked.get(), GLISS_GL_FEEDBACK_VARYING, 1)->offset, 16);
  EXPECT_EQ(gliss_result_gl_resource(linked.get(), GLISS_GL_FEEDBACK_VARYING, 2), nullptr);
  const gliss_gl_resource& shift = *gliss_result_gl_resource(linked.get(), GLISS_GL_UNIFORM, 0);
  EXPECT_EQ(shift.active_in, 1U << GLISS_STAGE_VERTEX);
  ASSERT_EQ(shift.initial_value_count, 2U);
  EXPECT_EQ(shift.initial_value[1], 2);

  const Owned unit = own(gliss_check(&source, options));
  const gliss_result* units[] = {unit.get()};
  const Owned program = own(gliss_link_units(units, 1, options));
  EXPECT_STREQ(gliss_result_text(own(gliss_reflect_program(program.get(), nullptr)).get()),
               gliss_result_text(linked.get()));
}

TEST_F(CApi, TakesTheDevicesExtensionsAndListsSubroutines) {
  const std::string text =
      "#version 330\n#extension GL_ARB_shader_subroutine : require\n"
      "subroutine vec4 S(); subroutine uniform S place;\n"
      "subroutine(S) vec4 near() { return vec4(0); } subroutine(S) vec4 far() { return vec4(1); }\n"
      "void main() { gl_Position = place(); }";
  const gliss_source source = source_of("a.vert", text);
  const char* const names[] = {"GL_ARB_gpu_shader5", "GL_ARB_shader_subroutine"};
  ASSERT_TRUE(gliss_options_set_gl_extensions(options, 1, names));
  EXPECT_TRUE(contains(gliss_result_log(own(gliss_link(&source, 1, options)).get()),
                       "needs an OpenGL dialect"));
  gliss_options_set(options, GLISS_OPTION_DIALECT, GLISS_DIALECT_OPENGL);
  EXPECT_FALSE(gliss_result_succeeded(own(gliss_link(&source, 1, options)).get()));

  ASSERT_TRUE(gliss_options_set_gl_extensions(options, 2, names));
  const Owned linked = own(gliss_link(&source, 1, options));
  ASSERT_TRUE(gliss_result_succeeded(linked.get()));
  const gliss_gl_resource& place = *gliss_result_gl_resource(linked.get(), GLISS_GL_UNIFORM, 0);
  ASSERT_EQ(place.subroutine_count, 2U);
  EXPECT_STREQ(place.subroutines[1].name, "far");
  EXPECT_EQ(place.subroutines[1].index, 1U);
}

TEST_F(CApi, ANullResultIsOneThatFailed) {
  EXPECT_FALSE(gliss_result_succeeded(nullptr));
  EXPECT_TRUE(contains(gliss_result_log(nullptr), "out of memory"));
  EXPECT_EQ(gliss_result_diagnostic(nullptr, 0), nullptr);
}

}  // namespace
}  // namespace gliss::test
