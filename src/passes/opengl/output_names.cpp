#include "passes/opengl/output_names.h"

#include <algorithm>
#include <charconv>

#include "base/static_table.h"
#include "ir/types.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

struct VertexBuiltin {
  InlineText<15> name;
  spirv::BuiltIn builtin;
};

// These have no record of their own once their block has been taken apart.
constexpr VertexBuiltin kVertexBuiltins[] = {{"gl_Position", spirv::BuiltIn::Position},
                                             {"gl_PointSize", spirv::BuiltIn::PointSize},
                                             {"gl_ClipDistance", spirv::BuiltIn::ClipDistance},
                                             {"gl_CullDistance", spirv::BuiltIn::CullDistance}};

std::string_view take_identifier(std::string_view& text) {
  const std::string_view identifier = text.substr(0, text.find_first_of(".["));
  text.remove_prefix(identifier.size());
  return identifier;
}

OutputPart whole_output(const ir::Module& module, Value variable) {
  return {variable, {}, ir::stored_type(module, variable)};
}

void enter_part(const ir::Module& module, OutputPart& part, uint32_t index) {
  part.path.push_back(index);
  part.type = ir::part_type(module, part.type, index);
}

bool enter_member(const ir::Module& module, OutputPart& part, std::string_view name) {
  const auto names = module.interface.member_names.find(part.type.index);
  if (names == module.interface.member_names.end()) {
    return false;
  }
  const auto found = std::ranges::find(names->second, name);
  if (found != names->second.end()) {
    enter_part(module, part, static_cast<uint32_t>(found - names->second.begin()));
  }
  return found != names->second.end();
}

// Takes "12]" from the text.
bool enter_element(const ir::Module& module, OutputPart& part, std::string_view& text) {
  uint32_t index = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
  text.remove_prefix(static_cast<size_t>(end - text.data()));
  if (error != std::errc() || !text.starts_with(']') || !ir::is_array(module, part.type) ||
      index >= ir::part_count(module, part.type).value_or(0)) {
    return false;
  }
  text.remove_prefix(1);
  enter_part(module, part, index);
  return true;
}

std::optional<OutputPart> find_whole_output(const ir::Module& module, std::string_view name) {
  for (const VertexBuiltin& row : kVertexBuiltins) {
    if (row.name.view() != name) {
      continue;
    }
    const BuiltinPlace place = find_builtin(module, spirv::StorageClass::Output, row.builtin);
    if (place.variable) {
      OutputPart part = whole_output(module, place.variable);
      if (place.member) {
        enter_part(module, part, *place.member);
      }
      return part;
    }
  }
  const std::vector<Value> outputs = variables_in(module, spirv::StorageClass::Output);
  for (const Value output : outputs) {
    const ir::InterfaceVariable* record = module.interface.find(output);
    if (record != nullptr && record->name == name) {
      return whole_output(module, output);
    }
  }
  // A block without an instance name puts its members in the global scope.
  for (const Value output : outputs) {
    OutputPart part = whole_output(module, output);
    if (module.has_decoration(part.type, spirv::Decoration::Block) &&
        enter_member(module, part, name)) {
      return part;
    }
  }
  return std::nullopt;
}

}  // namespace

bool OutputPart::meets(const OutputPart& other) const {
  const auto common = static_cast<std::ptrdiff_t>(std::min(path.size(), other.path.size()));
  return variable == other.variable &&
         std::equal(path.begin(), path.begin() + common, other.path.begin());
}

std::optional<OutputPart> find_output(const ir::Module& module, std::string_view name) {
  std::optional<OutputPart> part = find_whole_output(module, take_identifier(name));
  while (part && !name.empty()) {
    const char mark = name.front();
    name.remove_prefix(1);
    const bool is_found = mark == '['
                              ? enter_element(module, *part, name)
                              : mark == '.' && enter_member(module, *part, take_identifier(name));
    if (!is_found) {
      return std::nullopt;
    }
  }
  return part;
}

}  // namespace gliss::passes
