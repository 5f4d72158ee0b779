#include "lower/debug/source_info.h"

#include <utility>

#include "lower/debug/command_record.h"
#include "lower/debug/describer.h"
#include "lower/debug/unit.h"

namespace gliss::lower {

void describe_source(Context& context) {
  const glsl::Language& language = context.shader.language;
  ir::Module& module = context.module;
  ir::Source source;
  source.language = source_language(context);
  source.version = static_cast<uint32_t>(language.version());

  if (context.options.debug_info == DebugInfo::Lines) {
    for (const FileId id : context.sources.files()) {
      const SourceFile& file = context.sources.file(id);
      if (file.kind != SourceKind::Synthetic) {
        ir::Source with_text = source;
        with_text.file = module.string(file.name);
        with_text.text = embeddable_text(file.text);
        module.sources.push_back(std::move(with_text));
      }
    }
  }
  record_command(context.options, module);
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

ir::SourcePositionId line_of(Context& context, Span span) {
  if (context.options.debug_info == DebugInfo::None) {
    return context.module.add_position({.span = span});
  }
  const Position position = context.sources.position(span.begin);
  if (context.describer != nullptr) {
    return context.module.add_position(context.describer->position_of(position));
  }
  if (!context.file || position.name != context.file_name) {
    context.file_name = position.name;
    context.file = context.module.string(position.name);
  }
  return context.module.add_position({.file = context.file, .line = position.line});
}

}  // namespace gliss::lower
