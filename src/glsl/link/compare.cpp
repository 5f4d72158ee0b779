#include "glsl/link/compare.h"

#include <algorithm>

#include "glsl/check/declarations/qualifiers.h"
#include "glsl/tree/interface.h"

namespace gliss::glsl {
namespace {

std::string quoted_type(const Declared& declared) {
  return format("'{}'", declared.shader->type_name(declared.type));
}

std::string_view precision_text(Precision precision) {
  constexpr std::string_view kTexts[] = {"absent", "'lowp'", "'mediump'", "'highp'"};
  return kTexts[static_cast<size_t>(precision)];
}

std::string_view packing_text(const Layout& layout) {
  if (layout.flags.has(LayoutFlag::UnspecifiedPacking)) {
    return "'shared' or 'packed'";
  }
  constexpr std::string_view kTexts[] = {"'std140'", "'std430'", "'scalar'"};
  return layout.packing ? kTexts[static_cast<size_t>(*layout.packing)] : "absent";
}

std::string number_text(Layout::Number number) {
  return number ? format("{}", *number) : "not set";
}

}  // namespace

Declared declared_variable(const Shader& shader, VariableId variable) {
  const Variable& source = shader[variable];
  return {&shader,     shader.names[interface_name(shader, variable)],
          source.type, source.qualifiers,
          source.span, source.initializer};
}

Declared declared_member(const Shader& shader, const Member& member) {
  return {&shader, shader.names[member.name], member.type, member.qualifiers, member.span, {}};
}

void require_same_rules(const Language& first, const Language& second, Span span,
                        Diagnostics& diagnostics) {
  if (first.follows(kDriverRules) != second.follows(kDriverRules) ||
      first.target().is_vulkan() != second.target().is_vulkan()) {
    diagnostics.error(span, "link-target-mismatch"_diag,
                      "shaders for different APIs or dialects cannot be linked");
  }
}

bool Comparer::same(const Declared& first, const Declared& second, std::string_view what,
                    std::string_view first_value, std::string_view second_value) {
  if (first_value == second_value) {
    return true;
  }
  const std::string where =
      first.shader == second.shader
          ? "in another file"
          : format("in the {} shader", stage_name(first.shader->language.stage()));
  diagnostics_.about(second.shader->sources)
      .error(second.span, "link-declaration-mismatch"_diag, "the {} of '{}' is {} here, but {} {}",
             what, second.name, second_value, first_value, where)
      .note_in(first.shader->sources, first.span, "'{}' is declared here", first.name);
  return false;
}

bool Comparer::same_qualifier(const Declared& first, const Declared& second, Qualifier qualifier,
                              std::string_view what) {
  const auto text = [&](const Declared& declared) {
    return format("{}'{}'", declared.qualifiers.has(qualifier) ? "" : "not ", spelling(qualifier));
  };
  return same(first, second, what, text(first), text(second));
}

bool Comparer::same_precision(const Declared& first, const Declared& second) {
  return !rules_.compares_precisions ||
         same(first, second, "precision", precision_text(first.qualifiers.precision),
              precision_text(second.qualifiers.precision));
}

bool Comparer::same_memory_layout(const Declared& first, const Declared& second) {
  const auto order = [](const Declared& declared) {
    const bool matters = declared.shader->types[declared.type].has(Trait::Matrix);
    return matters && layout_of(declared).order == MatrixOrder::RowMajor ? "'row_major'"
                                                                         : "'column_major'";
  };
  return same(first, second, "matrix order", order(first), order(second)) &&
         same(first, second, "offset", number_text(layout_of(first).offset),
              number_text(layout_of(second).offset)) &&
         same(first, second, "alignment", number_text(layout_of(first).align),
              number_text(layout_of(second).align));
}

// This and same_type() recurse as deeply as types nest, which the checker limits.
bool Comparer::same_members(const Declared& first, const Declared& second, StructId first_struct,
                            StructId second_struct) {
  if (!seen_.emplace(first.shader, first_struct.index, second.shader, second_struct.index).second) {
    return true;
  }
  const std::vector<Member>& before = first.shader->types[first_struct].members;
  const std::vector<Member>& after = second.shader->types[second_struct].members;
  for (size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
    const Declared left = declared_member(*first.shader, before[index]);
    const Declared right = declared_member(*second.shader, after[index]);
    Declared left_owner = first;
    Declared right_owner = second;
    left_owner.span = left.span;
    right_owner.span = right.span;
    if ((rules_.compares_names &&
         !same(left_owner, right_owner, format("name of member {}", index + 1),
               format("'{}'", left.name), format("'{}'", right.name))) ||
        !same_type(left, right) || !same_precision(left, right) ||
        !same_memory_layout(left, right)) {
      return false;
    }
  }
  return same(first, second, "member count", format("{}", before.size()),
              format("{}", after.size()));
}

bool Comparer::same_type(const Declared& first, const Declared& second) {
  Type left = first.shader->types[first.type];
  Type right = second.shader->types[second.type];
  while (left.is(TypeKind::Array) && right.is(TypeKind::Array) &&
         (left.length.value == right.length.value ||
          (rules_.allows_unsized && (left.is_unsized_array() || right.is_unsized_array())))) {
    left = first.shader->types[left.element];
    right = second.shader->types[right.element];
  }
  const Struct& left_struct = first.shader->types[left.structure];
  const Struct& right_struct = second.shader->types[right.structure];
  const bool has_same_shape =
      left.kind == right.kind && left.length.value == right.length.value &&
      (left.structure ? !rules_.compares_names || first.shader->names[left_struct.name] ==
                                                      second.shader->names[right_struct.name]
                      : left.scalar == right.scalar && left.columns == right.columns &&
                            left.image == right.image);
  if (!has_same_shape) {
    const std::string text = quoted_type(second);
    return same(first, second, "type", text == quoted_type(first) ? "another" : quoted_type(first),
                text);
  }
  if (!left.is(TypeKind::Struct)) {
    return true;
  }
  return (!left_struct.is_block || same(first, second, "layout", packing_text(layout_of(first)),
                                        packing_text(layout_of(second)))) &&
         same_members(first, second, left.structure, right.structure);
}

bool Comparer::same_initializer(const Declared& first, const Declared& second) {
  if (!first.initializer || !second.initializer) {
    return true;
  }
  const std::span<const eval::Lane> lanes = first.shader->lanes(first.initializer);
  if (!lanes.empty() && std::ranges::equal(lanes, second.shader->lanes(second.initializer))) {
    return true;
  }
  // GLSL 4.60 section 4.3: a shared global with several initialisers needs them constant and equal.
  diagnostics_.about(second.shader->sources)
      .error(second.span, "link-initializer-mismatch"_diag,
             "'{}' can be initialized twice only with the same constant", second.name)
      .note_in(first.shader->sources, first.span, "also initialized here");
  return false;
}

// GLSL 4.60 sections 4.2, 4.3.5 and 4.3.9: shared globals and blocks have one type, and the same
// layout numbers wherever they have any.
bool Comparer::same_variable(const Declared& first, const Declared& second) {
  for (const SharedNumber& row : kSharedNumbers) {
    const Layout::Number before = layout_of(first).*row.field;
    const Layout::Number after = layout_of(second).*row.field;
    if (before && after &&
        !same(first, second, row.name.view(), number_text(before), number_text(after))) {
      return false;
    }
  }
  const auto element_of = [](Declared declared) {
    declared.type = declared.shader->types[declared.type].element;
    return declared;
  };
  const bool compares_elements = rules_.ignores_outer_length &&
                                 first.shader->types[first.type].is(TypeKind::Array) &&
                                 second.shader->types[second.type].is(TypeKind::Array);
  return (compares_elements ? same_type(element_of(first), element_of(second))
                            : same_type(first, second)) &&
         same_precision(first, second) && same_initializer(first, second);
}

}  // namespace gliss::glsl
