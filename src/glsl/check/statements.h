// Jumps and switches (GLSL 4.60 sections 6.2 to 6.4).
#pragma once

#include <optional>

#include "glsl/check/context.h"

namespace gliss::glsl {

// For the kinds from Break on. Only a Return can have a value.
StmtId make_jump(Context& context, StmtKind kind, Span span, std::optional<ExprId> value = {});

// Reads `selector`, and gives null unless a switch can take it.
ExprId check_selector(Context& context, ExprId selector);
// Without a value, the label is `default`.
StmtId make_label(Context& context, ExprId selector, Span span, std::optional<ExprId> value);
// Checks the labels against each other.
StmtId make_switch(Context& context, Span span, ExprId selector, StmtId first);

}  // namespace gliss::glsl
