// The qualifiers, types and execution modes of GL_EXT_spirv_intrinsics.

#include <algorithm>

#include "glsl/check/expressions/make_expr.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

// What stands between the parentheses. Requirements go straight to the shader.
struct IntrinsicArguments {
  Span span;
  Name set;
  std::optional<uint32_t> id;
  std::vector<SpirvType::Operand> operands;
};

uint32_t read_number(Context& context, ExprId expr) {
  return static_cast<uint32_t>(require_integer(context, expr, "this argument").value_or(0));
}

Name read_string(Context& context, ExprId expr) {
  // The names of extensions and of instruction sets are strings in SPIR-V.
  if (expr && context.shader[expr].kind != ExprKind::String) {
    context.error(context.span(expr), "intrinsic-argument-kind"_diag,
                  "this argument must be a string");
    return {};
  }
  return context.shader[expr].text();
}

void parse_named_argument(Parser& parser, IntrinsicArguments& arguments) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  const Token name = tokens.advance();
  const std::string_view text = context.text(name.name);
  tokens.advance();
  if (text == "id") {
    arguments.id = read_number(context, parse_conditional(parser));
    return;
  }
  if (text == "set") {
    arguments.set = read_string(context, parse_conditional(parser));
    return;
  }
  if (text != "extensions" && text != "capabilities") {
    context.error(name.span, "intrinsic-unknown-argument"_diag,
                  "expected 'extensions', 'capabilities', 'set' or 'id', not '{}'", text);
    throw SyntaxError{};
  }
  tokens.expect(TokenKind::LeftBracket);
  do {
    const ExprId item = parse_conditional(parser);
    if (text == "extensions") {
      context.shader.spirv_extensions.push_back(read_string(context, item));
    } else {
      context.shader.spirv_capabilities.push_back(read_number(context, item));
    }
  } while (tokens.accept(TokenKind::Comma));
  tokens.expect(TokenKind::RightBracket);
}

IntrinsicArguments parse_arguments(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const NestedType nested(parser);
  IntrinsicArguments arguments = {tokens.advance().span};
  tokens.expect(TokenKind::LeftParen);
  do {
    if (tokens.at(TokenKind::Identifier) && tokens.peek().kind == TokenKind::Equal) {
      parse_named_argument(parser, arguments);
    } else if (at_type(parser) && tokens.peek().kind != TokenKind::LeftParen) {
      arguments.operands.push_back({.type = parse_type(parser).type});
    } else {
      const bool by_id = tokens.accept(WordKind::SpirvId);
      arguments.operands.push_back({.constant = parse_conditional(parser), .by_id = by_id});
    }
  } while (tokens.accept(TokenKind::Comma));
  arguments.span = arguments.span.through(tokens.expect(TokenKind::RightParen).span);
  return arguments;
}

// The first operand is the number of the decoration or mode.
DecorationOrMode make_annotation(Context& context, const IntrinsicArguments& arguments,
                                 DecorationOrMode::OperandKind form) {
  if (arguments.operands.empty()) {
    context.error(arguments.span, "intrinsic-number-missing"_diag,
                  "this needs the number of a SPIR-V enumerant");
    return {};
  }
  std::vector<ExprId> operands;
  for (const SpirvType::Operand& operand : std::span(arguments.operands).subspan(1)) {
    const Expr& value = context.shader[operand.constant];
    const bool is_global = value.kind == ExprKind::Variable &&
                           context.shader[value.variable()].qualifiers.storage >= Storage::Global;
    const bool fits =
        form == DecorationOrMode::OperandKind::Ids
            ? value.is_constant() || is_global
            : value.kind == ExprKind::String || (form == DecorationOrMode::OperandKind::Literals &&
                                                 value.kind == ExprKind::Constant);
    // Each form has its own instruction, which takes literals, ids or strings.
    if (!fits && (operand.constant || operand.type)) {
      context.error(operand.constant ? value.span : arguments.span, "intrinsic-argument-kind"_diag,
                    "this argument must be a {}",
                    form == DecorationOrMode::OperandKind::Strings ? "string" : "constant");
    }
    operands.push_back(operand.constant);
  }
  return {read_number(context, arguments.operands[0].constant), form,
          context.shader.expr_lists.add(operands)};
}

uint32_t require_id(Context& context, const IntrinsicArguments& arguments) {
  // An opcode has 16 bits.
  if (!arguments.id || *arguments.id > UINT16_MAX) {
    context.error(arguments.span, "intrinsic-number-missing"_diag,
                  "this needs 'id = N', with the opcode of an instruction");
  }
  return arguments.id.value_or(0);
}

bool are_same(const Shader& shader, const SpirvType::Operand& first,
              const SpirvType::Operand& second) {
  const Expr& left = shader[first.constant];
  const Expr& right = shader[second.constant];
  return first.type == second.type && first.by_id == second.by_id && left.kind == right.kind &&
         left.type == right.type &&
         (left.kind == ExprKind::Constant
              ? std::ranges::equal(shader.lanes(first.constant), shader.lanes(second.constant))
              : left.payload == right.payload);
}

}  // namespace

void parse_spirv_qualifier(Parser& parser, WrittenQualifiers& written) {
  Context& context = parser.context;
  const WordKind kind = parser.tokens.word().kind;
  const IntrinsicArguments arguments = parse_arguments(parser);
  written.span = written.empty() ? arguments.span : written.span.through(arguments.span);
  switch (kind) {
    case WordKind::SpirvInstruction:
      written.instruction = {arguments.set, require_id(context, arguments)};
      break;
    case WordKind::SpirvStorageClass:
      written.storage_class = static_cast<spirv::StorageClass>(
          make_annotation(context, arguments, DecorationOrMode::OperandKind::Literals).code);
      break;
    case WordKind::SpirvDecorateId:
      written.decorations.push_back(
          make_annotation(context, arguments, DecorationOrMode::OperandKind::Ids));
      break;
    case WordKind::SpirvDecorateString:
      written.decorations.push_back(
          make_annotation(context, arguments, DecorationOrMode::OperandKind::Strings));
      break;
    default:
      written.decorations.push_back(
          make_annotation(context, arguments, DecorationOrMode::OperandKind::Literals));
      break;
  }
}

void parse_spirv_execution_mode(Parser& parser) {
  const bool by_id = parser.tokens.at(WordKind::SpirvExecutionModeId);
  const IntrinsicArguments arguments = parse_arguments(parser);
  parser.context.shader.modes.push_back(make_annotation(
      parser.context, arguments,
      by_id ? DecorationOrMode::OperandKind::Ids : DecorationOrMode::OperandKind::Literals));
}

TypeId parse_spirv_type(Parser& parser) {
  Context& context = parser.context;
  const IntrinsicArguments arguments = parse_arguments(parser);
  const SpirvType type = {require_id(context, arguments), arguments.operands};
  for (const SpirvType::Operand& operand : type.operands) {
    const Expr& value = context.shader[operand.constant];
    // A type is declared outside all functions. Only an id can be specialised.
    if (operand.constant && value.kind != ExprKind::String &&
        (operand.by_id ? !value.is_constant() : value.kind != ExprKind::Constant)) {
      context.error(value.span, "intrinsic-argument-kind"_diag, "this argument must be a constant");
    }
  }
  std::vector<SpirvType>& known = context.shader.spirv_types;
  const auto same = std::find_if(known.begin(), known.end(), [&](const SpirvType& other) {
    return other.opcode == type.opcode &&
           std::ranges::equal(other.operands, type.operands,
                              [&](const auto& first, const auto& second) {
                                return are_same(context.shader, first, second);
                              });
  });
  const auto index = static_cast<uint32_t>(same - known.begin());
  if (same == known.end()) {
    known.push_back(type);
  }
  return context.types.spirv_type(index);
}

}  // namespace gliss::glsl
