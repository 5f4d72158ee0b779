// Applies the arguments of `layout(...)` to what they are written on.
#pragma once

#include <optional>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/interface/layout_lookup.h"

namespace gliss::glsl {

// Gives `layout` with the written arguments applied, and records those that are about the whole
// shader. Nothing, after an error, so that what is missing need not be reported as well.
std::optional<Layout> apply_layout(Context& context, const WrittenQualifiers& written,
                                   LayoutSite site, Layout layout = {});

// Whether the argument is there. `name` is in lower case.
bool has_layout_argument(const Context& context, const WrittenQualifiers& written,
                         std::string_view name);

}  // namespace gliss::glsl
