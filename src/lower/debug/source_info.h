// Names, source text and line numbers.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

inline void set_name(Context& context, ir::Subject subject, Name name) {
  if (name) {
    context.module.set_name(subject, context.shader.names[name]);
  }
}

// The language and its extensions, and under -g the text of each file.
void describe_source(Context& context);

ir::SourcePositionId line_of(Context& context, Span span);

// Attributes the instructions emitted from now on to the line where `span` starts.
inline void set_line(Context& context, Span span) {
  if (context.notes_positions && span.begin) {
    context.builder.set_position(line_of(context, span));
  }
}

}  // namespace gliss::lower
