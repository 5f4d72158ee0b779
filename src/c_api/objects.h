// What the opaque objects of the C API hold.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gliss/compile.h"
#include "gliss/gliss.h"
#include "gliss/optimize.h"
#include "gliss/program.h"
#include "gliss/reflect.h"
#include "gliss/text.h"

struct gliss_options {
  gliss::CompileOptions compiling;
  // Only the settings that `compiling` lacks, or has another default for.
  gliss::OptimizeOptions optimizing;
  gliss::LinkOptions linking;
  // Only the places, and whether to keep the coordinates.
  gliss::TextOptions translating;
  gliss_include_callback include = nullptr;
  void* include_context = nullptr;
};

struct gliss_include_reply {
  gliss::IncludeResult result{.error = "the include callback gave no answer"};
  bool ran_out_of_memory = false;
};

// The C structs point into the storage of the result.
struct gliss_result {
  void add_diagnostics(const gliss::Result& result);
  void add_included_files(const std::vector<std::string>& files);
  void set_module(std::vector<uint32_t> words, std::optional<gliss::Stage> stage);
  void add_reflection(const gliss::Reflection& reflection);
  void add_reflection(const gliss::ProgramReflection& reflection);
  void set_translation(gliss::TextStage stage);

  bool succeeded = false;
  std::string log;
  std::string text;
  std::vector<gliss_diagnostic> diagnostics;
  std::vector<const char*> included_files;
  gliss_module module{};
  std::vector<std::unique_ptr<gliss_result>> stages;
  std::vector<gliss_descriptor> descriptors;
  std::vector<gliss_push_constants> push_constants;
  std::vector<gliss_variable> inputs;
  std::vector<gliss_variable> outputs;
  // By gliss_gl_interface.
  std::vector<std::vector<gliss_gl_resource>> gl_resources;
  std::optional<gliss_translation> translation;
  std::vector<gliss_text_resource> text_resources;
  // For the next step, from gliss_check and gliss_link_units.
  gliss::Unit unit;
  gliss::Program program;

 private:
  const char* keep(const std::string& string) { return strings_.emplace_back(string).c_str(); }
  void add_diagnostic(gliss::Severity severity, const gliss::SourceRange& range,
                      const std::string& message, const std::string& name);
  std::vector<gliss_variable> describe(const std::vector<gliss::reflection::Variable>& variables);
  gliss_gl_resource describe(const gliss::reflection::GlResource& resource);

  std::deque<std::string> strings_;
  std::deque<std::vector<double>> initial_values_;
  std::deque<std::vector<gliss_subroutine>> subroutines_;
  std::vector<uint32_t> words_;
};

namespace gliss::c_api {

// The C enums are converted by casts, so each must end where its C++ twin does.
static_assert(GLISS_STAGE_CALLABLE == kStageCount);
static_assert(GLISS_TARGET_ENV_VULKAN_1_4 - GLISS_TARGET_ENV_VULKAN_1_0 ==
              static_cast<int>(TargetEnv::Vulkan1_4));
static_assert(GLISS_DIALECT_WEBGL2 == static_cast<int>(Dialect::WebGL2));
static_assert(GLISS_OPTIMIZATION_SIZE == static_cast<int>(OptimizationLevel::Size));
static_assert(GLISS_DEBUG_INFO_NON_SEMANTIC_WITH_SOURCE ==
              static_cast<int>(DebugInfo::NonSemanticWithSource));
static_assert(GLISS_RESOURCE_ACCELERATION_STRUCTURE ==
              static_cast<int>(ResourceKind::AccelerationStructure));
static_assert(GLISS_PART_PUSH_CONSTANTS == static_cast<int>(ResourceOrigin::Part::PushConstants));
static_assert(GLISS_RESOURCE_COMBINED_SAMPLER ==
              static_cast<int>(TextResourceKind::CombinedSampler));
static_assert(GLISS_SEVERITY_ERROR == static_cast<int>(Severity::Error));

inline bool is_stage(gliss_stage stage) { return static_cast<unsigned>(stage) <= kStageCount; }

inline std::optional<Stage> decode(gliss_stage stage) {
  return stage != GLISS_STAGE_AUTO ? std::optional(static_cast<Stage>(stage - 1)) : std::nullopt;
}

inline gliss_stage encode(std::optional<Stage> stage) {
  return stage ? static_cast<gliss_stage>(static_cast<int>(*stage) + 1) : GLISS_STAGE_AUTO;
}

}  // namespace gliss::c_api
