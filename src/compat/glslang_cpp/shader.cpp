// glslang::TShader.

#include <memory>
#include <string_view>
#include <utility>

#include "compat/glslang_cpp/objects.h"
#include "compat/glslang_shared/includer.h"
#include "compat/glslang_shared/resources.h"

namespace gliss::compat {
namespace {

std::string_view view_of(const char* text) { return text != nullptr ? text : ""; }

class ClassIncluder final : public ClientIncluder {
 public:
  explicit ClassIncluder(glslang::TShader::Includer& client) : client_(client) {}

 private:
  IncludeResult ask(Search search, const char* name, const char* requester, size_t depth) override {
    using Answer = glslang::TShader::Includer::IncludeResult;
    const auto release = [this](Answer* given) { client_.releaseInclude(given); };
    const std::unique_ptr<Answer, decltype(release)> answer(
        search == Search::Local ? client_.includeLocal(name, requester, depth)
                                : client_.includeSystem(name, requester, depth),
        release);
    return answer ? copy_answer(answer->headerName, answer->headerData, answer->headerLength)
                  : IncludeResult();
  }

  glslang::TShader::Includer& client_;
};

// Copies what the setters point at.
SourceText take_text(ShaderObject& object) {
  object.shared->change().preamble = view_of(object.preamble);
  SourceText text;
  for (int i = 0; i < object.string_count; ++i) {
    const char* string = object.strings[i];
    const bool has_length =
        string != nullptr && object.lengths != nullptr && object.lengths[i] >= 0;
    text.add(view_of(object.names != nullptr ? object.names[i] : nullptr),
             has_length ? std::string_view(string, static_cast<size_t>(object.lengths[i]))
                        : view_of(string));
  }
  return text;
}

ParseSettings complete(ParseSettings settings, const TBuiltInResource* limits, int default_version,
                       EProfile default_profile, bool forces_version, bool forward_compatible,
                       EShMessages messages) {
  settings.limits = limits_of(limits);
  settings.default_version = default_version;
  settings.default_profile = static_cast<int>(default_profile);
  settings.forces_version = forces_version;
  settings.forward_compatible = forward_compatible;
  settings.messages = static_cast<int>(messages);
  return settings;
}

}  // namespace
}  // namespace gliss::compat

using namespace gliss::compat;

namespace glslang {

TShader::TShader(EShLanguage stage) {
  auto object = std::make_unique<ShaderObject>();
  object->environment.stage = stage;
  object->alone.add(object->shared);
  // parse refuses a stage that does not exist.
  object->intermediate = {&object->alone, decode_stage(stage).value_or(gliss::Stage::Vertex),
                          object->shared.get()};
  object_ = object.release();
}

TShader::~TShader() { delete object_; }

EShLanguage TShader::getStage() const {
  return static_cast<EShLanguage>(object_->environment.stage);
}

void TShader::setStringsWithLengthsAndNames(const char* const* strings, const int* lengths,
                                            const char* const* names, int count) {
  object_->strings = strings;
  object_->lengths = lengths;
  object_->names = names;
  object_->string_count = count;
}

void TShader::setPreamble(const char* text) { object_->preamble = text; }

void TShader::setEnvInput(EShSource language, EShLanguage /*stage*/, EShClient dialect,
                          int dialect_version) {
  object_->environment.language = language;
  object_->environment.dialect = dialect;
  object_->environment.dialect_version = dialect_version;
}

void TShader::setEnvClient(EShClient client, EShTargetClientVersion version) {
  object_->environment.client = client;
  object_->environment.client_version = static_cast<uint32_t>(version);
}

void TShader::setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version) {
  object_->environment.target_language = language;
  object_->environment.target_version = static_cast<uint32_t>(version);
}

void TShader::setEnvInputVulkanRulesRelaxed() { object_->environment.is_relaxed = true; }

void TShader::setOverrideVersion(int version) { object_->shared->override_version(version); }

void TShader::setEntryPoint(const char* name) { object_->shared->set_entry_point(view_of(name)); }

void TShader::setSourceEntryPoint(const char* name) {
  object_->shared->set_source_entry_point(view_of(name));
}

void TShader::setInvertY(bool inverts) { object_->shared->change().invert_y = inverts; }

void TShader::setNanMinMaxClamp(bool prefers_numbers) {
  object_->shared->change().nan_clamp = prefers_numbers;
}

void TShader::setSourceFile(const char* name) { object_->shared->source_file = view_of(name); }

void TShader::setAutoMapBindings(bool assigns) {
  object_->shared->change().bindings.auto_bind = assigns;
}

void TShader::setAutoMapLocations(bool assigns) {
  object_->shared->change().bindings.auto_map_locations = assigns;
}

void TShader::setShiftBinding(TResourceType kind, unsigned int base) {
  object_->shared->shift_bindings(kind, base, std::nullopt);
}

void TShader::setShiftBindingForSet(TResourceType kind, unsigned int base, unsigned int set) {
  object_->shared->shift_bindings(kind, base, set);
}

void TShader::setGlobalUniformBlockName(const char* name) {
  object_->shared->change().default_blocks.uniform_block_name = view_of(name);
}

void TShader::setGlobalUniformSet(unsigned int set) {
  object_->shared->change().default_blocks.uniform_block_set = set;
}

void TShader::setGlobalUniformBinding(unsigned int binding) {
  object_->shared->change().default_blocks.uniform_block_binding = binding;
}

bool TShader::parse(const TBuiltInResource* limits, int default_version, EProfile default_profile,
                    bool forces_version, bool forward_compatible, EShMessages messages,
                    Includer& includer) {
  ClassIncluder adapter(includer);
  return object_->shared->parse(
      take_text(*object_),
      complete(object_->environment, limits, default_version, default_profile, forces_version,
               forward_compatible, messages),
      adapter);
}

bool TShader::preprocess(const TBuiltInResource* limits, int default_version,
                         EProfile default_profile, bool forces_version, bool forward_compatible,
                         EShMessages messages, std::string* output, Includer& includer) {
  ClassIncluder adapter(includer);
  object_->shared->drop_entry_point();
  std::optional<std::string> text = object_->shared->preprocess(
      take_text(*object_),
      complete(object_->environment, limits, default_version, default_profile, forces_version,
               forward_compatible, messages),
      adapter);
  if (text && output != nullptr) {
    *output = std::move(*text);
  }
  return text.has_value();
}

const char* TShader::getInfoLog() const { return object_->shared->log.c_str(); }

TIntermediate* TShader::getIntermediate() const { return &object_->intermediate; }

}  // namespace glslang
