// Compares two declarations that linking joins, and reports how they differ with both source lines.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "base/diagnostics.h"
#include "base/static_table.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

struct SharedNumber {
  Layout::Number Layout::* field;
  InlineText<23> name;
};

// The layout numbers that two declarations of one variable must agree on, where both have them.
inline constexpr SharedNumber kSharedNumbers[] = {
    {&Layout::location, "location"},
    {&Layout::component, "component"},
    {&Layout::set, "set"},
    {&Layout::binding, "binding"},
    {&Layout::offset, "offset"},
    {&Layout::constant_id, "constant_id"},
    {&Layout::xfb_buffer, "xfb_buffer"},
    {&Layout::xfb_offset, "xfb_offset"},
    {&Layout::index, "index"},
    {&Layout::stream, "stream"},
    {&Layout::input_attachment_index, "input_attachment_index"},
};

// A global variable, or a member of a block. The two sides may be in one Shader or in two.
struct Declared {
  const Shader* shader = nullptr;
  // What messages call it: for a block, the block's name.
  std::string_view name;
  TypeId type;
  Qualifiers qualifiers;
  Span span;
  ExprId initializer;
};

inline const Layout& layout_of(const Declared& declared) {
  return declared.shader->types[declared.qualifiers.layout];
}

Declared declared_variable(const Shader& shader, VariableId variable);
Declared declared_member(const Shader& shader, const Member& member);

// Reports, at a place in the second, unless two files or stages are for one kind of API.
void require_same_rules(const Language& first, const Language& second, Span span,
                        Diagnostics& diagnostics);

// Stages share no table of names, so it compares spellings.
class Comparer {
 public:
  struct Rules {
    // Vulkan matches by position, and OpenGL by name.
    bool compares_names = true;
    bool compares_precisions = false;
    // An array without a size matches one with any.
    bool allows_unsized = false;
    // same_variable() compares only the elements of two arrays.
    bool ignores_outer_length = false;
  };

  Comparer(Diagnostics& diagnostics, Rules rules) : diagnostics_(diagnostics), rules_(rules) {}

  // Each returns whether the two agree, and reports if they do not.

  // With the members of structs and blocks, and how blocks lie in memory.
  bool same_type(const Declared& first, const Declared& second);
  // The same, and the precision, any layout numbers that both have, and any initialisers.
  bool same_variable(const Declared& first, const Declared& second);
  // `what` is a noun. The values are worded to follow "is": "'flat'", "not 'flat'".
  bool same(const Declared& first, const Declared& second, std::string_view what,
            std::string_view first_value, std::string_view second_value);
  bool same_qualifier(const Declared& first, const Declared& second, Qualifier qualifier,
                      std::string_view what);

 private:
  bool same_precision(const Declared& first, const Declared& second);
  bool same_members(const Declared& first, const Declared& second, StructId first_struct,
                    StructId second_struct);
  bool same_memory_layout(const Declared& first, const Declared& second);
  bool same_initializer(const Declared& first, const Declared& second);

  Diagnostics& diagnostics_;
  Rules rules_;
  // The pairs of structs that agree or are being compared.
  std::set<std::tuple<const Shader*, uint32_t, const Shader*, uint32_t>> seen_;
};

}  // namespace gliss::glsl
