// What the parts of the back end share while they write one stage.
//
// A type, a constant or a helper function is declared when some text first names it, so each
// section of the output has a writer of its own. The same goes for extensions: whatever writes a
// feature calls require(), which enables the extension or refuses the shader.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/recursion.h"
#include "ir/builder.h"
#include "ir/constants.h"
#include "layout/packing.h"
#include "passes/legalize/combine_samplers.h"
#include "text/common/code.h"
#include "text/common/expression.h"
#include "text/common/identifiers.h"
#include "text/common/translation.h"
#include "text/common/value_table.h"
#include "text/common/writer.h"
#include "text/glsl/features.h"

namespace gliss::text::gl {

// Members that only take up room, so that the next has the offset that it has in the module.
struct Padding {
  // The member that it precedes. The number of members stands for the end.
  uint32_t before = 0;
  // It is `float` for 1 and `vec4` for 4.
  uint32_t components = 1;
  // It is an array unless this is 1.
  uint32_t count = 1;

  friend bool operator==(Padding, Padding) = default;
};

// What the code does with a global variable or the image that it holds, or with a parameter.
struct VariableUse {
  bool is_used = false;
  bool is_read = false;
  bool is_written = false;
  // The last index of some access is not a constant.
  bool is_indexed_at_run_time = false;
};

// How a block is declared so that its members have the offsets that they have in the module.
struct BlockLayout {
  layout::Packing packing = layout::Packing::Std140;
  // For each member.
  std::vector<bool> is_row_major;
};

// How a variable is written, where that is more than its name.
struct Spelling {
  Expression name;
  // For a built-in of each vertex: `name[vertex].member`.
  std::string member;
  // For a built-in whose type in GLSL may differ from the module's in its sign.
  std::optional<ScalarType> declared_scalar;
  // It is declared `const`.
  bool is_constant = false;
};

class Context {
 public:
  explicit Context(Translation& translated);

  Translation& translation;
  ir::Module& module;
  ir::Builder builder;
  const LanguageVersion version;
  Code code;
  Recursion recursion;

  // --- The language

  bool is_es() const { return version.profile == Profile::Es; }
  // Without an extension.
  bool has(Feature feature) const { return support_of(feature, version).is_core; }
  bool can_have(Feature feature) const { return support_of(feature, version).is_available(); }
  void require(Feature feature);
  // For what no version can say. `feature` follows "has no form for".
  [[noreturn]] void refuse(std::string_view feature) const;
  // For what is more than OpenGL's implementations can be relied on to take.
  [[noreturn]] void refuse_size(std::string_view what, uint64_t limit) const;
  // Says where the next refusal is, if the value has a place in the source.
  void look_at(Value value);
  Span span() const { return translation.span_of(place_); }

  // Without their "GL_".
  std::set<std::string_view> extensions;

  // --- Names

  Identifiers identifiers;
  // Of the variables, parameters, functions, constants and results that have one.
  ValueTable<Spelling> spellings;
  const std::string& name_global(Value value, std::string_view wish, std::string_view fallback);
  const std::string& name_local(Value value, std::string_view fallback);

  // --- What the rewrites found

  IdMap<ir::Instruction, VariableUse> uses;
  // How many operands name each value.
  IdMap<ir::Instruction, uint32_t> use_counts;
  std::vector<passes::CombinedSampler> combined_samplers;
  // By the id of the variable.
  std::map<uint32_t, BlockLayout> block_layouts;
  // By the id of a struct that lies in a block.
  std::map<uint32_t, std::vector<Padding>> paddings;
  ir::Defaults defaults;

  // --- What has been declared

  ValueTable<std::string> type_names;
  ValueTable<std::vector<std::string>> member_names;
  // Each needs a default precision in ESSL.
  std::set<std::string> sampler_types;
  // By the text of a declaration without its name, since many types of a module may be one in GLSL.
  std::map<std::string, std::string> declared_names;
  // The ids and defaults of the specialisation constants that have macros, and those macros.
  std::map<std::pair<uint32_t, std::string>, std::string> macros;

  // In the order of the text.
  Writer layouts;
  // Structs and constants.
  Writer declarations;
  Writer interface;
  Writer globals;
  Writer helpers;
  Writer functions;

 private:
  Value place_;
};

// "GLSL 3.30" or "ESSL 3.00".
std::string version_name(LanguageVersion version);

// `layout(a, b) `, or nothing for no qualifiers.
std::string layout_of(const std::vector<std::string>& qualifiers);

}  // namespace gliss::text::gl
