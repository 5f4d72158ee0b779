// Applies the arguments of `layout(...)` to what they are written on.
#pragma once

#include <optional>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/interface/layout_table.h"

namespace gliss::glsl {

struct LayoutSite {
  Storage storage = Storage::Global;
  LayoutPlace place = LayoutPlace::Variable;
  // For LayoutPlace::Builtin.
  std::optional<spirv::BuiltIn> builtin;
  // Of an image, for the formats that give only a size.
  ScalarType texel = ScalarType::Float;
  // For a built-in or a reference type, where glslc ignores the layouts of other declarations.
  bool ignores_others = false;
};

// Gives `layout` with the written arguments applied, and records those that are about the whole
// shader. Nothing, after an error, so that what is missing need not be reported as well.
std::optional<Layout> apply_layout(Context& context, const WrittenQualifiers& written,
                                   LayoutSite site, Layout layout = {});

// `layout(...) uniform;`, `layout(...) in;` and the like.
void declare_defaults(Context& context, WrittenQualifiers& written);

// Whether the argument is there. `name` is in lower case.
bool has_layout_argument(const Context& context, const WrittenQualifiers& written,
                         std::string_view name);

}  // namespace gliss::glsl
