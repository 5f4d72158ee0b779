#include "text/glsl/helpers.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "base/static_table.h"
#include "ir/types.h"
#include "text/glsl/constants.h"
#include "text/glsl/expressions.h"
#include "text/glsl/helper_sources.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

struct LateFunction {
  InlineText<15> name;
  Feature feature;
};

// The built-in functions that some versions lack. Each has a helper of its name.
constexpr LateFunction kLateFunctions[] = {
    {"fma", Feature::FusedMultiplyAdd},
    {"frexp", Feature::BitFunctions},
    {"ldexp", Feature::BitFunctions},
    {"umulExtended", Feature::BitFunctions},
    {"imulExtended", Feature::BitFunctions},
    {"bitfieldExtract", Feature::BitFunctions},
    {"bitfieldInsert", Feature::BitFunctions},
    {"bitfieldReverse", Feature::BitFunctions},
    {"bitCount", Feature::BitFunctions},
    {"findLSB", Feature::BitFunctions},
    {"findMSB", Feature::BitFunctions},
    {"packUnorm4x8", Feature::BitFunctions},
    {"packSnorm4x8", Feature::BitFunctions},
    {"unpackUnorm4x8", Feature::BitFunctions},
    {"unpackSnorm4x8", Feature::BitFunctions},
    {"packUnorm2x16", Feature::PackUnorm2x16},
    {"unpackUnorm2x16", Feature::PackUnorm2x16},
    {"packSnorm2x16", Feature::PackSigned2x16},
    {"unpackSnorm2x16", Feature::PackSigned2x16},
    {"packHalf2x16", Feature::PackSigned2x16},
    {"unpackHalf2x16", Feature::PackSigned2x16},
};

const LateFunction* find_late_function(std::string_view name) {
  const auto* row = std::ranges::find(kLateFunctions, name,
                                      [](const LateFunction& each) { return each.name.view(); });
  return row != std::end(kLateFunctions) ? row : nullptr;
}

std::string_view source_of(std::string_view name) {
  const std::string_view sources = kHelperSources;
  const std::string heading = format("#{}\n", name);
  const size_t start = sources.find(heading) + heading.size();
  return sources.substr(start, sources.find('#', start) - start);
}

std::string placeholder(Context& context, char letter, HelperTypes types) {
  const ir::Module& module = context.module;
  const uint32_t count = ir::component_count(module, types.operand);
  switch (letter) {
    case 'T':
      return type_name(context, types.operand);
    case 'R':
      return type_name(context, types.result);
    case '1':
    case '2':
      return type_name(context, ir::part_type(module, types.result, letter == '1' ? 0 : 1));
    case 'B':
      return vector_name(context, ScalarType::Bool, count);
    case 'I':
      return vector_name(context, ScalarType::Int, count);
    case 'U':
      return vector_name(context, ScalarType::Uint, count);
    default:
      return vector_name(context, ScalarType::Float, count);
  }
}

// Two underscores in a row are reserved.
std::string_view without_leading_underscore(std::string_view name) {
  return name.substr(name.starts_with('_') ? 1 : 0);
}

// Declares the helper for these types, after those that it calls, and gives its name.
std::string instantiate(Context& context, std::string_view name, HelperTypes types) {
  std::string own_name = format("gliss_{}", name);
  const std::string_view source = source_of(name);
  // Overloads cannot differ in their results alone.
  if (context.module.op(types.result) == Op::TypeStruct && source.starts_with("$R")) {
    own_name += format("_as_{}", without_leading_underscore(type_name(context, types.result)));
  }
  std::string text;
  for (size_t index = 0; index < source.size(); ++index) {
    if (source[index] == '$') {
      ++index;
      text += source[index] == 'N' ? own_name : placeholder(context, source[index], types);
    } else if (source[index] == '@') {
      const size_t end = source.find('(', index);
      const std::string_view callee = source.substr(index + 1, end - index - 1);
      text += find_late_function(callee) != nullptr ? builtin_function(context, callee, types)
                                                    : instantiate(context, callee, types);
      index = end - 1;
    } else {
      text += source[index];
    }
  }
  if (context.declared_names.emplace(text, own_name).second) {
    context.helpers.section(text);
  }
  return own_name;
}

}  // namespace

Expression call_helper(Context& context, std::string_view name, HelperTypes types,
                       std::span<const Expression> arguments) {
  return call(instantiate(context, name, types), arguments);
}

std::string builtin_function(Context& context, std::string_view name, HelperTypes types) {
  const LateFunction* late = find_late_function(name);
  return late == nullptr || context.has(late->feature) ? std::string(name)
                                                       : instantiate(context, name, types);
}

// Recurses as deeply as types nest, which the reader and the checker limit.
Expression convert_layout(Context& context, const Expression& value, Value from, Value to) {
  const ir::Module& module = context.module;
  const std::string& from_name = type_name(context, from);
  const std::string& to_name = type_name(context, to);
  if (from_name == to_name) {
    return value;
  }
  std::string& name = context.declared_names[from_name + " as " + to_name];
  if (!name.empty()) {
    return call(name, {value});
  }
  name = format("gliss_convert{}", context.declared_names.size());
  const Expression source = {"gliss_source"};
  Writer out;
  out.open(to_name, ' ', name, '(', declarator(context, from, source.text), ')');
  if (module.op(to) == Op::TypeStruct) {
    std::vector<Expression> parts;
    for (uint32_t index = 0; index < ir::StructType(module, to).member_count(); ++index) {
      parts.push_back(convert_layout(context, member(source, member_name(context, from, index)),
                                     ir::part_type(module, from, index),
                                     ir::part_type(module, to, index)));
    }
    out.line("return ", construct(context, to, std::move(parts)).text, ';');
  } else {
    const auto element = [&](const char* array, Value type) {
      const Expression each = subscript({array}, {"gliss_index"});
      return wraps_elements(context, type) ? member(each, kWrappedArray) : each;
    };
    const Expression converted =
        convert_layout(context, element("gliss_source", from), ir::element_type(module, from),
                       ir::element_type(module, to));
    out.line(declarator(context, to, "gliss_result"), ';');
    out.open("for (int gliss_index = 0; gliss_index < gliss_result.length(); gliss_index++)");
    out.line(element("gliss_result", to).text, " = ", converted.text, ';');
    out.close();
    out.line("return gliss_result;");
  }
  out.close();
  context.helpers.section(out.text());
  return call(name, {value});
}

}  // namespace gliss::text::gl
