#include "ide/builtins.h"

#include "glsl/builtins/constants.h"
#include "glsl/builtins/state.h"
#include "glsl/builtins/variables.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/types/type_spellings.h"

namespace gliss::ide {
namespace {

namespace spellings = glsl::type_spellings;

BuiltinValue variable_value(const glsl::BuiltinVariable& row, glsl::Storage storage) {
  std::string length;
  if (row.length != glsl::kNotArray) {
    length = row.length >= glsl::kSizedByDualSourceBuffers ? "[]" : format("[{}]", row.length);
  }
  const std::string direction = is_private(storage) ? "" : format("{} ", spelling(storage));
  return {row.name.view(), format("{}{} {}{}", direction, row.type.view(), row.name.view(), length),
          row.availability};
}

BuiltinValue constant_value(const glsl::Language& language, const glsl::BuiltinConstant& row) {
  const spellings::ScalarSpelling& scalar =
      spellings::kScalarSpellings[static_cast<size_t>(row.scalar)];
  std::string value;
  for (int lane = 0; lane < row.lanes; ++lane) {
    const int32_t number =
        row.limit ? language.limits()[static_cast<Limit>(static_cast<int>(*row.limit) + lane)]
                  : row.value;
    value += lane > 0 ? ", " : "";
    value += row.scalar == ScalarType::Bool ? format("{}", number != 0) : format("{}", number);
  }
  std::string type(scalar.name.view());
  if (row.lanes > 1) {
    type = format("{}vec{}", scalar.prefix.view(), row.lanes);
    value = format("{}({})", type, value);
  }
  return {row.name.view(), format("const {} {} = {}", type, row.name.view(), value),
          row.availability, true};
}

}  // namespace

std::vector<BuiltinValue> builtin_values(const glsl::Language& language) {
  std::vector<BuiltinValue> values;
  for (const glsl::BuiltinVariable& row : glsl::all_builtin_variables()) {
    values.push_back(variable_value(row, row.storage));
  }
  for (const glsl::BuiltinBlockRow& block : glsl::builtin_blocks()) {
    const std::string_view instance = block.name.view();
    if (!instance.empty()) {
      values.push_back(
          {instance,
           format("{} {} {}[]", spelling(block.storage), block.type_name.view(), instance),
           block.availability});
    }
    for (const glsl::BuiltinVariable& row : glsl::builtin_block_members()) {
      if (row.blocks.has(block.block) && language.has(block.availability)) {
        values.push_back(variable_value(row, block.storage));
        values.back().needs_instance = !instance.empty();
      }
    }
  }
  for (const glsl::StateUniform& row : glsl::all_state_uniforms()) {
    values.push_back(
        {row.name.view(),
         format("uniform {} {}{}", row.type.view(), row.name.view(), row.length ? "[]" : ""),
         row.availability});
  }
  // It has no row, since its value is the shader's own.
  values.push_back({"gl_WorkGroupSize", "const uvec3 gl_WorkGroupSize",
                    glsl::kAlways.in(glsl::kWorkgroupStages), true});
  for (const glsl::BuiltinConstant& row : glsl::all_builtin_constants()) {
    values.push_back(constant_value(language, row));
  }
  return values;
}

std::string requirement_text(const glsl::Language& language, const glsl::Availability& feature) {
  if (!language.has(feature)) {
    return format("It {}.", language.explain_absence(feature));
  }
  const int first_version = language.is_es() ? feature.essl_since : feature.glsl_since;
  if (first_version == (language.is_es() ? glsl::kAlways.essl_since : glsl::kAlways.glsl_since)) {
    return {};
  }
  std::string needs;
  if (first_version != glsl::kNever) {
    needs = glsl::version_name(first_version, language.is_es());
  }
  for (const glsl::Ext extension : feature.extensions) {
    if (language.advertises(extension) || language.is_enabled(extension)) {
      needs.append(needs.empty() ? "" : " or ").append(extension_name(extension));
    }
  }
  if (feature.companion != glsl::Ext::None) {
    needs.append(", and ").append(extension_name(feature.companion));
  }
  return needs.empty() ? "" : format("Needs {}.", needs);
}

std::vector<const glsl::BuiltinFunction*> builtin_rows(std::string_view name) {
  std::vector<glsl::BuiltinRow> numbers;
  glsl::find_builtin_functions(name, hash_text(name), numbers);
  std::vector<const glsl::BuiltinFunction*> rows;
  for (const glsl::BuiltinRow number : numbers) {
    rows.push_back(&glsl::builtin_function(number));
  }
  return rows;
}

}  // namespace gliss::ide
