// The functions that the text defines for itself.
#include <utility>

#include "base/format.h"
#include "text/wgsl/helpers.h"
#include "text/wgsl/printer.h"

namespace gliss::text::wgsl {

const std::string& Printer::helper(std::string_view name, Value argument_type, Value result_type) {
  std::string& function = helper_names_[{name, argument_type.index, result_type.index}];
  if (!function.empty()) {
    return function;
  }
  const auto like_argument = [&](ScalarType scalar) {
    return context_.builder.vector_type(scalar, ir::component_count(module_, argument_type));
  };
  const auto type_for = [&](char letter) {
    switch (letter) {
      case 'R':
        return result_type;
      case 'S':
        return ir::part_type(module_, result_type, 1);
      case 'U':
        return like_argument(ScalarType::Uint);
      case 'I':
        return like_argument(ScalarType::Int);
      case 'F':
        return like_argument(ScalarType::Float);
      case 'N':
        return ir::scalar_type_of(module_, argument_type) == ScalarType::Bool
                   ? like_argument(ScalarType::Uint)
                   : argument_type;
      default:
        return argument_type;
    }
  };
  // The type tells apart the templates that differ by a number.
  const std::string_view stem = name.substr(0, name.find_first_of("234"));
  function = identifiers_.global(format("{}_{}", stem, type_name(argument_type)), "");
  std::string text = "fn " + function;
  const std::string_view pattern = helper_template(name);
  for (size_t index = 0; index < pattern.size(); ++index) {
    if (pattern[index] == '$') {
      text += type_name(type_for(pattern[++index]));
    } else {
      text += pattern[index];
    }
  }
  helpers_.section(text);
  return function;
}

// For OpCopyLogical. A struct with offsets and one without are two types in WGSL too. This recurses
// as deeply as types nest.
Expression Printer::converted(Expression value, Value from, Value to) {
  // To name a struct is to declare it, so the order must not be left to the C++ compiler.
  const std::string source_name = type_name(from);
  if (source_name == type_name(to)) {
    return value;
  }
  std::string& function = helper_names_[{"to", from.index, to.index}];
  if (function.empty()) {
    function = identifiers_.global("to_" + type_name(to), "");
    // Global names, so that they hide no type and no other helper.
    const std::string source = identifiers_.global("source", "");
    Writer out;
    out.open("fn ", function, '(', source, ": ", type_name(from), ") -> ", type_name(to));
    if (module_.op(to) == Op::TypeStruct) {
      std::vector<Expression> members;
      for (uint32_t index = 0; index < context_.part_count(to); ++index) {
        members.push_back(converted(part_of({source}, from, index),
                                    ir::part_type(module_, from, index),
                                    ir::part_type(module_, to, index)));
      }
      out.line("return ", call(type_name(to), members).text, ';');
    } else {
      const Expression element = converted({source + "[i]"}, ir::element_type(module_, from),
                                           ir::element_type(module_, to));
      out.line("var copy: ", type_name(to), ';');
      out.open(format("for (var i = 0; i < {}; i++)", context_.part_count(to)));
      out.line("copy[i] = ", element.text, ';');
      out.close();
      out.line("return copy;");
    }
    out.close();
    helpers_.section(out.text());
  }
  return call(function, {std::move(value)});
}

// Every invocation stores the same value, and the load is also a barrier before and after itself.
const std::string& Printer::uniform_helper() {
  std::string& function = helper_names_[{"uniform", 0, 0}];
  if (function.empty()) {
    function = identifiers_.global("workgroup_uniform", "");
    const std::string variable = identifiers_.global("uniform_value", "");
    helpers_.section(
        format("var<workgroup> {1}: atomic<u32>;\n\n"
               "fn {0}(value: u32) -> u32 {{\n"
               "    atomicStore(&{1}, value);\n"
               "    return workgroupUniformLoad(&{1});\n"
               "}}\n",
               function, variable));
  }
  return function;
}

}  // namespace gliss::text::wgsl
