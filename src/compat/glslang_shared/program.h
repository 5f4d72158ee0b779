// Shaders linked as glslang links them: each stage stays as it was declared, and any stages may go
// together. glslang reads some of a shader's settings only when it needs them, so a step first
// links again if a shader has changed. That reads no text.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compat/glslang_shared/shader.h"
#include "gliss/program.h"

namespace gliss::compat {

struct ModuleRequest {
  // Without these, the options that the stage was read with decide.
  std::optional<OutputOptions> output;
  bool validates = false;
  bool prints_assembly = false;
};

ModuleRequest decode_request(const glslang_spv_options_t& wanted);

class Program {
 public:
  enum class Shifts : uint8_t { AtLink, AtMapIo };

  explicit Program(Shifts shifts) : applies_shifts_(shifts == Shifts::AtLink) {}

  void add(std::shared_ptr<const Shader> shader) { shaders_.push_back(std::move(shader)); }

  // Takes the bits of glslang_messages_t, and replaces the log.
  Result link(int messages);
  bool is_linked() const { return linked_revision_ && linked_.succeeded(); }
  // False before link(), or if some number cannot be given.
  bool map_io();

  // These link first if nobody has, and log the reason for a failure. Several threads
  // may call them at once.
  CompileResult generate(Stage stage, const ModuleRequest& request);
  std::optional<Reflection> reflect(Stage stage);

  const std::vector<std::shared_ptr<const Shader>>& shaders() const { return shaders_; }
  // Those of the last link, in the order that they run.
  std::vector<Stage> stages() const { return linked_.stages; }

  std::string log;

 private:
  uint64_t revision() const;
  gliss::Program link_shaders() const;
  void follow_shaders();
  bool log_failure(const Result& result);

  std::vector<std::shared_ptr<const Shader>> shaders_;
  bool applies_shifts_;
  int messages_ = GLSLANG_MSG_DEFAULT_BIT;
  gliss::Program linked_;
  std::optional<uint64_t> linked_revision_;
  std::mutex mutex_;
};

}  // namespace gliss::compat
