// Compares the format of a debugPrintfEXT with its arguments.
//
// GL_EXT_debug_printf converts no argument, and leaves most specifiers to whatever prints. These
// are the ones that the Vulkan validation layers document, which print nothing for a wrong format:
//
//   %[0][width][.precision][v2|v3|v4]specifier

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "glsl/builtins/functions.h"
#include "glsl/lint/checks.h"

namespace gliss::glsl {
namespace {

enum class Printed : uint8_t { Unknown, Integer, Integer64, Float, Reference };

struct Specifier {
  std::string_view letters;
  Printed value;
};

// `ul` stands before `u`, so that the first match is the longest.
constexpr Specifier kSpecifiers[] = {
    {"ul", Printed::Integer64}, {"lu", Printed::Integer64}, {"lx", Printed::Integer64},
    {"ld", Printed::Integer64}, {"d", Printed::Integer},    {"i", Printed::Integer},
    {"u", Printed::Integer},    {"o", Printed::Integer},    {"x", Printed::Integer},
    {"X", Printed::Integer},    {"a", Printed::Float},      {"A", Printed::Float},
    {"e", Printed::Float},      {"E", Printed::Float},      {"f", Printed::Float},
    {"F", Printed::Float},      {"g", Printed::Float},      {"G", Printed::Float},
    {"p", Printed::Reference},
};

struct Conversion {
  // From the '%' on.
  std::string_view text;
  Printed value = Printed::Unknown;
  uint32_t lanes = 1;
};

// `text` starts with a '%'.
Conversion read_conversion(std::string_view text) {
  Conversion conversion;
  size_t end = std::min(text.find_first_not_of("0123456789.", 1), text.size());
  if (const std::string_view vector = text.substr(end, 2);
      vector == "v2" || vector == "v3" || vector == "v4") {
    conversion.lanes = static_cast<uint32_t>(vector[1] - '0');
    end += vector.size();
  }
  for (const Specifier& specifier : kSpecifiers) {
    if (text.substr(end).starts_with(specifier.letters)) {
      return {text.substr(0, end + specifier.letters.size()), specifier.value, conversion.lanes};
    }
  }
  conversion.text = text.substr(0, text.find_first_of(" ,%\n", end));
  return conversion;
}

// The sign is left out: `%d` of a small `uint` is common, and prints the right number.
Printed printed_as(const Type& type) {
  if (!type.is_scalar_or_vector()) {
    return type.is(TypeKind::Reference) ? Printed::Reference : Printed::Unknown;
  }
  if (is_float(type.scalar)) {
    return Printed::Float;
  }
  return bit_width(type.scalar) == 64 ? Printed::Integer64 : Printed::Integer;
}

// Empty for a type that has none.
std::string conversion_for(const Type& type) {
  const std::string vector = type.is(TypeKind::Vector) ? format("v{}", type.length.value) : "";
  const char sign = is_unsigned_integer(type.scalar) ? 'u' : 'd';
  switch (type.length.value > 4 ? Printed::Unknown : printed_as(type)) {
    case Printed::Integer:
      return format("%{}{}", vector, sign);
    case Printed::Integer64:
      return format("%{}l{}", vector, sign);
    case Printed::Float:
      return format("%{}f", vector);
    case Printed::Reference:
      return "%p";
    case Printed::Unknown:
      break;
  }
  return "";
}

void check_printed_value(const Lint& lint, const Conversion& conversion, ExprId argument) {
  const Shader& shader = lint.shader;
  const Type& type = shader.type_of(argument);
  const uint32_t lanes = type.is(TypeKind::Vector) ? type.length.value : 1;
  if (printed_as(type) == conversion.value && lanes == conversion.lanes) {
    return;
  }
  Report& report = lint.warn(shader[argument].span, "printf-format"_diag, "'{}' cannot print '{}'",
                             conversion.text, shader.type_name(shader[argument].type));
  if (const std::string fitting = conversion_for(type); !fitting.empty()) {
    report.note({}, "use '{}'", fitting);
  }
}

void check_format(const Lint& lint, ExprId string, std::span<const ExprId> values) {
  const Shader& shader = lint.shader;
  std::string_view rest = shader.names[shader[string].text()];
  for (size_t percent = rest.find('%'); percent != rest.npos; percent = rest.find('%')) {
    rest.remove_prefix(percent);
    if (rest.starts_with("%%")) {
      rest.remove_prefix(2);
      continue;
    }
    const Conversion conversion = read_conversion(rest);
    if (conversion.value == Printed::Unknown) {
      lint.warn(shader[string].span, "printf-format"_diag,
                "'{}' is not a conversion that 'debugPrintfEXT' has", conversion.text);
      return;
    }
    if (values.empty()) {
      lint.warn(shader[string].span, "printf-format"_diag, "there is no argument for '{}'",
                conversion.text);
      return;
    }
    check_printed_value(lint, conversion, values.front());
    values = values.subspan(1);
    rest.remove_prefix(conversion.text.size());
  }
  if (!values.empty()) {
    lint.warn(shader[values.front()].span, "printf-format"_diag,
              "the format has no conversion for this argument");
  }
}

}  // namespace

void warn_of_printf_formats(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const ExprId call : lint.outline.calls()) {
    if (shader[call].kind == ExprKind::BuiltinCall &&
        builtin_function(shader[call].payload).action.set == spirv::InstructionSet::DebugPrintf &&
        shader[shader.operand(call, 0)].kind == ExprKind::String) {
      check_format(lint, shader.operand(call, 0), shader.operands(call).subspan(1));
    }
  }
}

}  // namespace gliss::glsl
