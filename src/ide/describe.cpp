#include "ide/describe.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/interface/layout_table.h"
#include "glsl/index/record.h"
#include "ide/member_layout.h"

namespace gliss::ide {
namespace {

using glsl::Qualifier;
using glsl::Storage;
using glsl::TypeKind;

constexpr size_t kLongestValue = 240;
constexpr size_t kLongestMacroBody = 1000;
constexpr size_t kLongestDetail = 80;
constexpr size_t kMostMembersShown = 32;

void append_word(std::string& text, std::string_view separator, std::string_view word) {
  text.append(text.empty() || word.empty() ? "" : separator).append(word);
}

std::string scalar_text(ScalarType scalar, eval::Lane lane) {
  if (scalar == ScalarType::Bool) {
    return lane != 0 ? "true" : "false";
  }
  if (is_integer(scalar)) {
    return is_signed_integer(scalar) ? format("{}", eval::to_integer(scalar, lane))
                                     : format("{}u", lane);
  }
  const double value = eval::to_double(scalar, lane);
  // The shortest digits that give the value back depend on its precision.
  const std::string digits =
      scalar == ScalarType::Double ? format("{}", value) : format("{}", static_cast<float>(value));
  const bool looks_whole = std::isfinite(value) && digits.find_first_of(".e") == std::string::npos;
  return looks_whole ? digits + ".0" : digits;
}

// As a constructor. It takes the lanes that it uses off `lanes`.
void append_value(const glsl::Shader& tree, glsl::TypeId id, std::span<const eval::Lane>& lanes,
                  std::string& text) {
  const glsl::Type& type = tree.types[id];
  if (type.is(TypeKind::Scalar)) {
    text += scalar_text(type.scalar, lanes.front());
    lanes = lanes.subspan(1);
    return;
  }
  text += tree.type_name(id) + "(";
  for (uint32_t part = 0; part < tree.types.part_count(id); ++part) {
    if (lanes.empty() || text.size() > kLongestValue) {
      text += part > 0 ? ", ..." : "...";
      break;
    }
    text += part > 0 ? ", " : "";
    append_value(tree, type.is(TypeKind::Struct) ? tree.types.members(id)[part].type : type.element,
                 lanes, text);
  }
  text += ")";
}

std::string layout_text(const glsl::Layout& layout) {
  const std::pair<std::string_view, glsl::Layout::Number> numbers[] = {
      {"set", layout.set},
      {"binding", layout.binding},
      {"location", layout.location},
      {"component", layout.component},
      {"index", layout.index},
      {"input_attachment_index", layout.input_attachment_index},
      {"constant_id", layout.constant_id},
      {"offset", layout.offset},
  };
  std::string list;
  append_word(list, ", ", layout.flags.has(glsl::LayoutFlag::PushConstant) ? "push_constant" : "");
  append_word(list, ", ",
              layout.flags.has(glsl::LayoutFlag::BufferReference) ? "buffer_reference" : "");
  if (layout.packing && !layout.flags.has(glsl::LayoutFlag::UnspecifiedPacking)) {
    append_word(list, ", ", packing_name(*layout.packing));
  }
  append_word(list, ", ", layout.order == glsl::MatrixOrder::RowMajor ? "row_major" : "");
  for (const auto& [name, number] : numbers) {
    append_word(list, ", ", number ? format("{} = {}", name, *number) : "");
  }
  if (const glsl::LayoutRow* row = glsl::find_format_row(layout.format)) {
    append_word(list, ", ", row->name.view());
  }
  return list.empty() ? "" : format("layout({})", list);
}

std::string_view precision_name(glsl::Precision precision) {
  for (const glsl::QualifierWord& word : glsl::all_qualifier_words()) {
    if (precision != glsl::Precision::None && word.precision == precision) {
      return word.name.view();
    }
  }
  return {};
}

std::string qualifiers_text(const AnalyzedShader& shader, const glsl::Qualifiers& qualifiers) {
  std::string text = layout_text(shader.types()[qualifiers.layout]);
  for (const Qualifier flag : qualifiers.flags - glsl::kDirections) {
    append_word(text, " ", spelling(flag));
  }
  if (qualifiers.has(Qualifier::CopyOut)) {
    append_word(text, " ", qualifiers.has(Qualifier::CopyIn) ? "inout" : "out");
  } else if (!is_private(qualifiers.storage)) {
    append_word(text, " ", spelling(qualifiers.storage));
  }
  // Elsewhere a precision is mostly a default that means nothing.
  if (shader.language().is_es()) {
    append_word(text, " ", precision_name(qualifiers.precision));
  }
  return text;
}

// "out float weights[4]".
std::string declarator_text(const AnalyzedShader& shader, const glsl::Qualifiers& qualifiers,
                            glsl::TypeId type, std::string_view name) {
  const std::string whole = shader.tree().type_name(type);
  const std::string element = shader.tree().type_name(shader.types().without_arrays(type));
  std::string text = qualifiers_text(shader, qualifiers);
  append_word(text, " ", element);
  append_word(text, " ", name);
  return text + whole.substr(std::min(element.size(), whole.size()));
}

std::string variable_text(const AnalyzedShader& shader, glsl::VariableId id) {
  const glsl::Shader& tree = shader.tree();
  const glsl::Variable& variable = tree[id];
  std::string text =
      declarator_text(shader, variable.qualifiers, variable.type, tree.names[variable.name]);
  // When checking ends, a subroutine uniform becomes a number.
  for (const glsl::SubroutineUniform& uniform : tree.subroutines.uniforms) {
    if (uniform.variable == id) {
      return format("subroutine uniform {} {}", tree.names[uniform.type],
                    tree.names[declared_name(tree, shader.index(), id)]);
    }
  }
  std::span<const eval::Lane> lanes = tree.lanes(variable.initializer);
  if (variable.constness != glsl::Constness::Runtime && !lanes.empty()) {
    std::string value;
    append_value(tree, tree[variable.initializer].type, lanes, value);
    text += " = " + value;
  }
  return text;
}

// Without what it has only from its block.
std::string member_text(const AnalyzedShader& shader, const glsl::Member& member) {
  glsl::Qualifiers own = member.qualifiers;
  own.storage = Storage::Local;
  return declarator_text(shader, own, member.type, shader.names()[member.name]);
}

std::string struct_head(const AnalyzedShader& shader, const glsl::Struct& structure) {
  return structure.is_block ? qualifiers_text(shader, structure.qualifiers) : "struct";
}

std::string struct_text(const AnalyzedShader& shader, const glsl::Struct& structure) {
  std::string text = struct_head(shader, structure);
  append_word(text, " ", shader.names()[structure.name]);
  if (structure.members.empty()) {
    return text;
  }
  text += " {\n";
  const size_t shown = std::min(structure.members.size(), kMostMembersShown);
  for (const glsl::Member& member : std::span(structure.members).first(shown)) {
    text += format("  {};\n", member_text(shader, member));
  }
  return text + (shown < structure.members.size() ? "  ...\n}" : "}");
}

std::string macro_body(const AnalyzedShader& shader, const glsl::IndexedMacro& macro) {
  std::string body(shader.sources().text(macro.body));
  std::erase(body, '\r');
  body.erase(body.find_last_not_of(" \t\n") + 1);
  return body;
}

std::string macro_text(const AnalyzedShader& shader, Entity entity) {
  const glsl::IndexedMacro& macro = shader.index().macros[entity.macro()];
  std::string text = "#define ";
  text += macro.takes_arguments ? signature_of(shader, entity).text
                                : std::string(shader.names()[macro.name]);
  append_word(text, " ", shortened(macro_body(shader, macro), kLongestMacroBody));
  return text;
}

}  // namespace

NameKind kind_of(const AnalyzedShader& shader, Entity entity) {
  switch (entity.kind) {
    case Entity::Kind::Variable: {
      const glsl::Qualifiers& qualifiers = shader.tree()[entity.variable()].qualifiers;
      if (qualifiers.storage == Storage::Parameter) {
        return NameKind::Parameter;
      }
      return qualifiers.has(Qualifier::Const) ? NameKind::Constant : NameKind::Variable;
    }
    case Entity::Kind::Member:
      return NameKind::Member;
    case Entity::Kind::Function:
    case Entity::Kind::BuiltinFunction:
      return NameKind::Function;
    case Entity::Kind::Struct:
      return shader.types()[entity.structure()].is_block ? NameKind::Block : NameKind::Struct;
    case Entity::Kind::Swizzle:
      return NameKind::Swizzle;
    case Entity::Kind::Macro:
    case Entity::Kind::PredefinedMacro:
      return NameKind::Macro;
    case Entity::Kind::MacroParameter:
      return NameKind::Parameter;
    case Entity::Kind::Unknown:
      break;
  }
  return NameKind::Constant;
}

std::string declaration_text(const AnalyzedShader& shader, Entity entity) {
  switch (entity.kind) {
    case Entity::Kind::Variable:
      return variable_text(shader, entity.variable());
    case Entity::Kind::Member:
      return member_text(shader, shader.types()[entity.structure()].members[entity.part]);
    case Entity::Kind::Function:
      return signature_of(shader, entity).text;
    case Entity::Kind::Struct:
      return struct_text(shader, shader.types()[entity.structure()]);
    case Entity::Kind::Macro:
    case Entity::Kind::MacroParameter:
      return entity.macro() ? macro_text(shader, entity) : "";
    default:
      return {};
  }
}

std::string detail_text(const AnalyzedShader& shader, Entity entity) {
  const glsl::Shader& tree = shader.tree();
  switch (entity.kind) {
    case Entity::Kind::Variable:
      return tree.type_name(tree[entity.variable()].type);
    case Entity::Kind::Member:
      return tree.type_name(tree.types[entity.structure()].members[entity.part].type);
    case Entity::Kind::Struct:
      return struct_head(shader, tree.types[entity.structure()]);
    default: {
      const std::string text = declaration_text(shader, entity);
      return shortened(text.substr(0, text.find('\n')), kLongestDetail);
    }
  }
}

CallSignature signature_of(const AnalyzedShader& shader, Entity entity) {
  const glsl::Shader& tree = shader.tree();
  if (entity.kind == Entity::Kind::Function) {
    const glsl::Function& function = tree[entity.function()];
    SignatureWriter writer(
        format("{} {}", tree.type_name(function.result), tree.names[function.name]));
    for (const glsl::VariableId parameter : tree.parameters(entity.function())) {
      writer.add(variable_text(shader, parameter));
    }
    return writer.finish();
  }
  if (entity.kind == Entity::Kind::Struct) {
    SignatureWriter writer(tree.names[tree.types[entity.structure()].name]);
    for (const glsl::Member& member : tree.types[entity.structure()].members) {
      writer.add(member_text(shader, member));
    }
    return writer.finish();
  }
  const glsl::IndexedMacro& macro = shader.index().macros[entity.macro()];
  SignatureWriter writer(tree.names[macro.name]);
  for (const Name parameter : macro.parameters) {
    writer.add(tree.names[parameter]);
  }
  return writer.finish();
}

SignatureWriter::SignatureWriter(std::string_view head) : signature_{std::string(head) + "("} {}

void SignatureWriter::add(std::string_view parameter) {
  std::string& text = signature_.text;
  text += signature_.parameters.empty() ? "" : ", ";
  signature_.parameters.push_back({text.size(), text.size() + parameter.size()});
  text += parameter;
}

void SignatureWriter::begin_optional() {
  signature_.text += signature_.parameters.empty() ? "[" : " [";
  ++open_brackets_;
}

CallSignature SignatureWriter::finish() {
  signature_.text.append(open_brackets_, ']').append(")");
  return std::move(signature_);
}

std::string shortened(std::string text, size_t most_bytes) {
  if (text.size() <= most_bytes) {
    return text;
  }
  while (most_bytes > 0 && (static_cast<uint8_t>(text[most_bytes]) & 0xC0) == 0x80) {
    --most_bytes;
  }
  return text.substr(0, most_bytes) + " ...";
}

}  // namespace gliss::ide
