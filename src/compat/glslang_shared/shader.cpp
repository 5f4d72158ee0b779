#include "compat/glslang_shared/shader.h"

#include "base/byte_order_mark.h"
#include "base/format.h"
#include "base/printable.h"
#include "compat/glslang_shared/log.h"
#include "gliss/names.h"

namespace gliss::compat {
namespace {

// In the order of glslang_resource_type_t. The gap is HLSL's unordered access views, which no GLSL
// shader has.
constexpr std::optional<ResourceKind> kResourceKinds[] = {
    ResourceKind::Sampler,         ResourceKind::Texture,
    ResourceKind::Image,           ResourceKind::UniformBuffer,
    ResourceKind::StorageBuffer,   std::nullopt,
    ResourceKind::CombinedSampler, ResourceKind::AccelerationStructure};

}  // namespace

void SourceText::add(std::string_view name, std::string_view text) {
  if (std::exchange(has_first_, true)) {
    later_strings_.push_back({text_.size(), std::string(name)});
  } else {
    first_name_ = name;
  }
  // Any string may be a file as it was saved, and its length may count a terminator.
  text = without_byte_order_mark(text);
  text_.append(text.substr(0, text.find_last_not_of('\0') + 1));
}

void Shader::set_entry_point(std::string_view name) {
  change().entry_point = name.empty() ? "main" : name;
  dropped_entry_point_.clear();
}

void Shader::set_source_entry_point(std::string_view name) {
  has_source_entry_point_ = !name.empty();
  change().source_entry_point = name.empty() ? "main" : name;
}

void Shader::drop_entry_point() {
  if (options_.entry_point != "main") {
    dropped_entry_point_ = std::exchange(change().entry_point, "main");
  }
}

void Shader::override_version(int version) {
  change().forced_version = find_language_version(std::to_string(version));
  if (version != 0 && !options_.forced_version) {
    refuse("the version that was set is not a version of GLSL or ESSL");
  }
}

void Shader::shift_bindings(int kind, uint32_t base, std::optional<uint32_t> set) {
  if (static_cast<size_t>(kind) >= std::size(kResourceKinds)) {
    if (base != 0) {
      refuse("shifting the bindings of tensors is not supported");
    }
  } else if (kResourceKinds[kind]) {
    add_binding_base(change().bindings, {*kResourceKinds[kind], base, std::nullopt, set});
  }
}

std::optional<CompileOptions> Shader::options_for(const SourceText& text,
                                                  const ParseSettings& settings,
                                                  Includer& includer) {
  CompileOptions options = options_;
  options.includer = &includer;
  options.later_strings = text.later_strings();
  const std::string_view refusal = refusal_.empty() ? apply_settings(settings, options) : refusal_;
  if (!refusal.empty()) {
    log = error_line(refusal);
    return std::nullopt;
  }
  return options;
}

void Shader::write_log(const Result& result, int messages) {
  log = library_log(result.diagnostics, messages);
  if (!dropped_entry_point_.empty() && (messages & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT) == 0) {
    log += gliss::format(
        "WARNING: as in glslang, the entry point is 'main' and not '{}'; to rename it, set the "
        "name after parsing\n",
        printable(dropped_entry_point_));
  }
}

std::optional<std::string> Shader::preprocess(const SourceText& text, const ParseSettings& settings,
                                              Includer& includer) {
  const std::optional<CompileOptions> options = options_for(text, settings, includer);
  if (!options) {
    return std::nullopt;
  }
  PreprocessResult result = gliss::preprocess(text.source(), *options);
  write_log(result, settings.messages);
  return result.succeeded() ? std::optional(std::move(result.text)) : std::nullopt;
}

bool Shader::parse(const SourceText& text, const ParseSettings& settings, Includer& includer) {
  if (!has_source_entry_point_) {
    drop_entry_point();
  }
  ++revision_;
  unit_ = {};
  const std::optional<CompileOptions> options = options_for(text, settings, includer);
  if (!options) {
    return false;
  }
  is_plain_opengl_ = options->dialect == Dialect::OpenGL;
  unit_ = gliss::check(text.source(), *options);
  write_log(unit_, settings.messages);
  return unit_.succeeded();
}

const Unit& Shader::check(const Source& source, Includer& includer) {
  change().includer = &includer;
  unit_ = gliss::check(source, options_);
  options_.includer = nullptr;
  return unit_;
}

Unit Shader::unit(bool applies_shifts) const {
  Unit unit = unit_;
  unit.late_options = {options_.entry_point,
                       applies_shifts ? options_.bindings.bases : std::vector<BindingBase>(),
                       options_.invert_y};
  return unit;
}

}  // namespace gliss::compat
