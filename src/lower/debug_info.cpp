#include "lower/debug_info.h"

#include <algorithm>
#include <string>
#include <utility>

namespace gliss::lower {

void describe_source(Context& context) {
  const glsl::Language& language = context.shader.language;
  ir::Module& module = context.module;
  ir::Source source;
  source.language = language.is_es() ? spirv::SourceLanguage::ESSL : spirv::SourceLanguage::GLSL;
  source.version = static_cast<uint32_t>(language.version());

  if (context.options.debug_info != DebugInfo::None) {
    for (const FileId id : context.sources.files()) {
      const SourceFile& file = context.sources.file(id);
      if (file.kind != SourceKind::Synthetic) {
        ir::Source with_text = source;
        with_text.file = module.string(file.name);
        with_text.text = file.text;
        // A comment may hold a zero byte, which would end a SPIR-V string.
        std::replace(with_text.text.begin(), with_text.text.end(), '\0', ' ');
        module.sources.push_back(std::move(with_text));
      }
    }
  }
  if (context.options.strip_names) {
    return;
  }
  if (module.sources.empty()) {
    module.sources.push_back(std::move(source));
  }
  for (size_t index = 1; index < glsl::kExtensionCount; ++index) {
    const auto extension = static_cast<glsl::Ext>(index);
    if (language.is_enabled(extension)) {
      module.source_extensions.emplace_back(glsl::extension_name(extension));
    }
  }
}

ir::PlaceId line_of(Context& context, Span span) {
  if (context.options.debug_info == DebugInfo::None || !span.begin) {
    return {};
  }
  const Position position = context.sources.position(span.begin);
  if (!context.line.file || position.name != context.file_name) {
    context.file_name = position.name;
    context.line = {.file = context.module.string(position.name)};
    context.line_id = {};
  }
  if (!context.line_id || position.line != context.line.line) {
    context.line.line = position.line;
    context.line_id = context.module.add_place(context.line);
  }
  return context.line_id;
}

}  // namespace gliss::lower
