#include "glsl/check/interface/layout_lookup.h"

#include <algorithm>

#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/suggestions.h"

namespace gliss::glsl {
namespace {

bool fits(const LayoutRow& row, LayoutSite site) {
  return row.targets.storages.has(site.storage) && row.targets.places.has(site.place) &&
         (site.place != LayoutPlace::Builtin || site.builtin == row.builtin) &&
         (row.action != LayoutAction::SizedFormat || site.texel == row.texel);
}

// Whether glslc passes over the row's layout at a site that it does not fit.
bool is_ignored_at(const LayoutRow& row, LayoutSite site) {
  const bool is_about_stage = row.targets.places == LayoutPlace::Default;
  if (site.ignores_others || site.place == LayoutPlace::Function ||
      site.place == LayoutPlace::Type) {
    return !is_about_stage;
  }
  const bool is_whole = (site.place == LayoutPlace::Variable || site.place == LayoutPlace::Block) &&
                        site.storage != Storage::Parameter;
  const bool is_in_type =
      site.place == LayoutPlace::StructMember || site.storage == Storage::Parameter;
  return row.when_misplaced == WhenMisplaced::Ignored ||
         (row.when_misplaced == WhenMisplaced::IgnoredInTypes && is_in_type) ||
         (row.when_misplaced == WhenMisplaced::IgnoredOnParts && !is_whole);
}

// Two layouts say something that the module would not do if they were passed over: which set the
// resources are in, and where a pixel's centre is.
bool would_mislead(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::string name = table_name(context, argument.name);
  if (name == "set") {
    return (site.storage == Storage::Uniform || site.storage == Storage::Buffer) &&
           site.place == LayoutPlace::Default && argument.value &&
           integer_value(context, *argument.value) != 0;
  }
  return name == "pixel_center_integer" && site.storage == Storage::In &&
         site.place == LayoutPlace::Default;
}

}  // namespace

// ESSL's layout names are case sensitive; desktop GLSL's, and glslc's, are not.
std::string table_name(const Context& context, Name name) {
  std::string text(context.text(name));
  if (!context.language.is_es() || context.language.follows(kSpirvRules)) {
    for (char& letter : text) {
      letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  return text;
}

std::string describe(LayoutSite site) {
  const std::string_view storage = spelling(site.storage);
  switch (site.place) {
    case LayoutPlace::Variable:
      if (site.storage == Storage::Local) {
        return "a local variable";
      }
      return is_private(site.storage) ? "this variable"
                                      : format("a variable that is '{}'", storage);
    case LayoutPlace::Block:
      return format("a block that is '{}'", storage);
    case LayoutPlace::Member:
      return format("a member of a block that is '{}'", storage);
    case LayoutPlace::Default:
      return site.storage == Storage::Global ? "nothing" : format("'{}' alone", storage);
    case LayoutPlace::Subroutine:
      return "a subroutine";
    case LayoutPlace::ExistingVariable:
      return "a variable that is already declared";
    case LayoutPlace::Function:
      return "a function";
    case LayoutPlace::StructMember:
      return "a member of a struct";
    case LayoutPlace::Type:
      return "a type";
    case LayoutPlace::Builtin:
      break;
  }
  return "this built-in";
}

const LayoutRow* find_layout_row(const Context& context, Name name, LayoutSite site) {
  for (const LayoutRow& row : find_layout_rows(table_name(context, name))) {
    if (fits(row, site) && context.has(row.availability)) {
      return &row;
    }
  }
  return nullptr;
}

// GLSL 4.60 section 4.4 has a table of where each layout can stand. As glslc, one that means
// nothing where it stands is passed over.
bool pass_over_layout(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::span<const LayoutRow> rows = find_layout_rows(table_name(context, argument.name));
  const auto is_ignored = [&](const LayoutRow& row) {
    // glslc cannot tell a size of 1 from none.
    const bool is_default_size = row.action == LayoutAction::WorkgroupSize &&
                                 site.place != LayoutPlace::Default && argument.value &&
                                 integer_value(context, *argument.value) == 1;
    return (is_ignored_at(row, site) || is_default_size) && context.has(row.availability);
  };
  if (!context.language.follows(kAsGlslc) ||
      std::ranges::any_of(rows, [&](const LayoutRow& row) { return fits(row, site); }) ||
      std::ranges::none_of(rows, is_ignored) || would_mislead(context, argument, site)) {
    return false;
  }
  context.diagnostics.pedantic(argument.span, "layout-ignored"_diag,
                               "layout '{}' has no effect on {}", context.text(argument.name),
                               describe(site));
  return true;
}

void report_unusable_layout(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::string_view name = context.text(argument.name);
  const std::span<const LayoutRow> rows = find_layout_rows(table_name(context, argument.name));
  const LayoutRow* nearest = nullptr;
  for (const LayoutRow& row : rows) {
    if (fits(row, site) &&
        (nearest == nullptr || !nearest->availability.stages.has(context.stage()))) {
      nearest = &row;
    }
  }
  if (nearest != nullptr) {
    context.require(nearest->availability, argument.span, format("layout '{}'", name));
  } else if (!rows.empty()) {
    // GLSL 4.60 section 4.4: its table gives the declarations that each layout can stand on.
    context.error(argument.span, "layout-not-allowed"_diag, "layout '{}' cannot be used on {}",
                  name, describe(site));
  } else {
    Suggestion suggestion(name);
    for (const LayoutRow& row : all_layout_rows()) {
      suggestion.consider(row.name.view());
    }
    context
        .error(argument.span, "layout-unknown"_diag, "unknown layout qualifier '{}'{}", name,
               suggestion.text())
        .remedy(Remedy::Kind::Replace, suggestion.name());
  }
}

}  // namespace gliss::glsl
