// Finds what a name in `layout(...)` means on a declaration, or says why it means nothing there.
#pragma once

#include <optional>
#include <string>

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
  // For a built-in, a reference type or a heap, where glslc ignores other declarations' layouts.
  bool ignores_others = false;
};

// The name as the table spells it.
std::string table_name(const Context& context, Name name);

// The declaration, as the object of "cannot be used on".
std::string describe(LayoutSite site);

// The row that gives the name its meaning here, or null.
const LayoutRow* find_layout_row(const Context& context, Name name, LayoutSite site);

// These two take an argument that has no row. The first gives whether glslc passes over it, and
// then warns under -Wpedantic.
bool pass_over_layout(Context& context, const LayoutArgument& argument, LayoutSite site);
void report_unusable_layout(Context& context, const LayoutArgument& argument, LayoutSite site);

}  // namespace gliss::glsl
