#include "lower/debug/command_record.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/format.h"
#include "lower/debug/unit.h"
#include "spirv/long_text.h"

namespace gliss::lower {
namespace {

struct RecordedSetting {
  // The text of an OpModuleProcessed, and the flag of gliss. Either may be empty.
  std::string process;
  std::string flag;
};
using RecordedSettings = std::vector<RecordedSetting>;

// Each is in the order of its enum.
constexpr std::string_view kTargetEnvNames[] = {"vulkan1.0", "vulkan1.1", "vulkan1.2",
                                                "vulkan1.3", "vulkan1.4", "opengl"};
constexpr std::string_view kDialectNames[] = {"native", "relaxed", "gl", "webgl1", "webgl2"};
constexpr std::string_view kProfileSuffixes[] = {"", "compatibility", "es"};

bool embeds_source(const CompileOptions& options) {
  return options.debug_info == DebugInfo::Lines ||
         options.debug_info == DebugInfo::NonSemanticWithSource;
}

// What decides how the text is read, and what interface the module has. Defaults are left out.
RecordedSettings source_settings(const CompileOptions& options) {
  RecordedSettings settings;
  const auto add = [&](std::string_view process, std::string_view flag, std::string_view value) {
    settings.push_back({gliss::format("{} {}", process, value),
                        flag.empty() ? "" : gliss::format("{}{}", flag, value)});
  };
  for (const Macro& macro : options.macros) {
    if (macro.value) {
      add("define-macro", "-D",
          macro.value->empty() ? macro.name : macro.name + "=" + *macro.value);
    } else {
      add("undef-macro", "-U", macro.name);
    }
  }
  if (!options.preamble.empty()) {
    add("preamble-text", "", options.preamble);
  }
  for (const std::string& name : options.forced_includes) {
    add("include", "-include", name);
  }
  if (const std::optional<LanguageVersion>& version = options.forced_version) {
    add("glsl-version", "-std=",
        gliss::format("{}{}", version->number,
                      kProfileSuffixes[static_cast<size_t>(version->profile)]));
  }
  if (options.dialect != Dialect::Native) {
    add("dialect", "--dialect=", kDialectNames[static_cast<size_t>(options.dialect)]);
  }
  if (options.entry_point != "main") {
    add("entry-point", "--entry-point=", options.entry_point);
  }
  if (options.source_entry_point != "main") {
    add("source-entrypoint", "", options.source_entry_point);
  }
  if (options.bindings.auto_bind) {
    settings.push_back({"auto-map-bindings", "-fauto-bind-uniforms"});
  }
  if (options.bindings.auto_map_locations) {
    settings.push_back({"auto-map-locations", "-fauto-map-locations"});
  }
  if (options.invert_y) {
    settings.push_back({"invert-y", "-finvert-y"});
  }
  return settings;
}

RecordedSettings with_target(RecordedSettings settings, const Target& target) {
  const std::string_view env = kTargetEnvNames[static_cast<size_t>(target.env)];
  const uint32_t minor = static_cast<uint32_t>(target.spirv_version()) >> 8 & 0xFF;
  settings.push_back({target.is_vulkan() ? "client vulkan100" : "client opengl100", ""});
  settings.push_back(
      {gliss::format("target-env spirv1.{}", minor), gliss::format("--target-spv=spv1.{}", minor)});
  settings.push_back({gliss::format("target-env {}", env), gliss::format("--target-env={}", env)});
  return settings;
}

// At the end of the text, so that its lines keep their numbers.
void append_as_comments(const RecordedSettings& settings, std::string& text) {
  for (const RecordedSetting& setting : settings) {
    std::string line = embeddable_text(setting.process);
    std::ranges::replace_if(line, [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
    text += "\n// OpModuleProcessed " + line;
  }
  text += '\n';
}

std::string quoted_for_shell(const std::string& word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/";
  if (word.find_first_not_of(kPlain) == std::string::npos) {
    return word;
  }
  std::string quoted = "'";
  for (const char byte : word) {
    quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  }
  return quoted + "'";
}

}  // namespace

void record_command(const CompileOptions& options, ir::Module& module) {
  if (!embeds_source(options)) {
    return;
  }
  const RecordedSettings changed = source_settings(options);
  const RecordedSettings all = with_target(changed, options.target);
  if (module.version > SpirvVersion::V1_0) {
    for (const RecordedSetting& setting : all) {
      const std::string text = embeddable_text(setting.process);
      for (std::string_view rest = text; !rest.empty();) {
        module.processes.emplace_back(spirv::take_text_piece(rest));
      }
    }
  } else if (!module.sources.empty() &&
             (!changed.empty() || options.target.env != TargetEnv::Vulkan1_0)) {
    // SPIR-V 1.0 has no OpModuleProcessed, so glslang writes comments in its place. With nothing
    // but defaults to record, the text stays exactly that of the file.
    append_as_comments(all, module.sources.front().text);
  }
}

std::string recorded_arguments(const CompileOptions& options) {
  if (!embeds_source(options)) {
    return "";
  }
  std::string arguments;
  for (const RecordedSetting& setting : with_target(source_settings(options), options.target)) {
    if (!setting.flag.empty()) {
      arguments.append(arguments.empty() ? "" : " ").append(quoted_for_shell(setting.flag));
    }
  }
  // An OpString cannot be continued.
  const std::string text = embeddable_text(arguments);
  std::string_view rest = text;
  return std::string(spirv::take_text_piece(rest));
}

}  // namespace gliss::lower
