// Types and constants.
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/format.h"
#include "eval/lane.h"
#include "ir/constants.h"
#include "text/common/literals.h"
#include "text/wgsl/printer.h"
#include "text/wgsl/reserved.h"

namespace gliss::text::wgsl {
namespace {

// Dawn's limits, which are above those that WGSL promises.
constexpr uint32_t kLongestArray = 65535;
constexpr uint32_t kMostMembers = 16383;
constexpr uint32_t kMostConstructedElements = 32767;
// A longer array or struct is declared once, by name.
constexpr size_t kLongestInlineConstant = 80;
constexpr size_t kConstantLineWidth = 96;

// With a line for as many elements as fit.
std::string wrapped(const std::string& type, std::span<const Expression> parts) {
  std::string text = type + '(';
  size_t width = kConstantLineWidth;
  for (const Expression& part : parts) {
    const bool fits = width + part.text.size() < kConstantLineWidth;
    text.append(fits ? " " : "\n    ").append(part.text).append(",");
    width = (fits ? width : 0) + part.text.size() + 2;
  }
  return text + "\n)";
}

}  // namespace

const std::string& Printer::type_name(Value type) {
  if (const std::string* known = names_.find(type)) {
    return *known;
  }
  return set_name(type, spell_type(type));
}

// Recurses as deeply as types nest.
std::string Printer::spell_type(Value type) {
  const Value element = ir::element_type(module_, type);
  const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, type);
  const auto suffix = [&] {
    return scalar == ScalarType::Float16 ? 'h' : type_name(module_.scalar_type(*scalar))[0];
  };
  if (scalar == ScalarType::Float16) {
    enables_.insert("f16");
  }
  switch (module_.op(type)) {
    case Op::TypeBool:
      return "bool";
    case Op::TypeInt:
    case Op::TypeFloat:
      if (scalar == ScalarType::Float16 || bit_width(*scalar) == 32) {
        const char letter = scalar == ScalarType::Int ? 'i' : 'u';
        return format("{}{}", is_float(*scalar) ? 'f' : letter, bit_width(*scalar));
      }
      break;
    case Op::TypeVector:
      type_name(element);
      return scalar == ScalarType::Bool ? format("vec{}<bool>", context_.part_count(type))
                                        : format("vec{}{}", context_.part_count(type), suffix());
    case Op::TypeMatrix:
      return format("mat{}x{}{}", context_.part_count(type), context_.part_count(element),
                    suffix());
    case Op::TypeArray:
      return format("array<{}, {}>", type_name(element),
                    context_.has(type, Note::SizedByOverride)
                        ? '(' + size_expression(ir::ArrayType(module_, type).length()).text + ')'
                        : format("{}", context_.part_count(type)));
    case Op::TypeRuntimeArray:
      return format("array<{}>", type_name(element));
    case Op::TypeStruct:
      return context_.has(type, Note::Atomic)
                 ? format("atomic<{}>", type_name(ir::part_type(module_, type, 0)))
                 : declare_struct(type);
    case Op::TypePointer:
      return format("ptr<function, {}>", type_name(ir::pointee_type(module_, type)));
    default:
      break;
  }
  context_.refuse(function_, "wgsl-type"_diag, "WGSL cannot have a value of a type like {} here",
                  spirv::name(module_.op(type)));
}

std::string Printer::declare_struct(Value type) {
  const ir::StructType structure(module_, type);
  if (structure.member_count() > kMostMembers) {
    context_.refuse(function_, "wgsl-limit"_diag, "a struct in WGSL has at most {} members",
                    kMostMembers);
  }
  const std::string name = identifiers_.global(module_.name(type), "Struct");
  const auto sizes = context_.member_sizes.find(type.index);
  Writer out;
  out.open("struct ", name);
  for (uint32_t member = 0; member < structure.member_count(); ++member) {
    const uint32_t size = sizes != context_.member_sizes.end() ? sizes->second[member] : 0;
    out.line(size != 0 ? format("@size({}) ", size) : "", member_name(type, member), ": ",
             type_name(structure.member(member)), ',');
  }
  if (structure.member_count() == 0) {
    out.line("unused: u32,");
  }
  out.close();
  structs_.section(out.text());
  return name;
}

const std::string& Printer::member_name(Value structure, uint64_t member) {
  std::vector<std::string>& names = member_names_[structure.index];
  if (names.empty()) {
    Identifiers members(is_keyword);
    for (uint32_t index = 0; index < context_.part_count(structure); ++index) {
      names.push_back(members.global(module_.name({structure, index}), format("m{}", index)));
    }
  }
  return names[member];
}

// For any type but that of a storage buffer. Each is looked at once.
void Printer::check_array_lengths(Value type, Value user) {
  const Op op = module_.op(type);
  if ((op != Op::TypeArray && op != Op::TypeStruct && op != Op::TypePointer) ||
      std::exchange(is_mentioned_[type], 1) != 0) {
    return;
  }
  if (op == Op::TypeArray && context_.part_count(type) > kLongestArray) {
    context_.refuse(user, "wgsl-limit"_diag,
                    "outside a storage buffer, an array in WGSL has at most {} elements",
                    kLongestArray);
  }
  const bool may_be_huge =
      op == Op::TypeArray && !ir::scalar_type_of(module_, ir::element_type(module_, type));
  if (may_be_huge &&
      context_.layouts.footprint(type, layout::Packing::Std430).value_or(layout::Footprint{}).size >
          INT32_MAX) {
    context_.refuse(user, "wgsl-limit"_diag, "this array takes more bytes than WGSL allows");
  }
  if (op == Op::TypeStruct) {
    for (const Value member : ir::StructType(module_, type).members()) {
      check_array_lengths(member, user);
    }
  } else {
    check_array_lengths(
        op == Op::TypeArray ? ir::element_type(module_, type) : ir::pointee_type(module_, type),
        user);
  }
}

// A number without a suffix is taken as an i32 or an f32 wherever nothing else decides.
Expression Printer::scalar_constant(ScalarType scalar, uint64_t bits) {
  if (scalar == ScalarType::Bool) {
    return {bits != 0 ? "true" : "false"};
  }
  const Value type = module_.scalar_type(scalar);
  type_name(type);
  if (is_integer(scalar)) {
    return number(std::to_string(eval::to_integer(scalar, bits)) +
                  (scalar == ScalarType::Uint ? "u" : ""));
  }
  const double value = eval::to_double(scalar, bits);
  if (!std::isfinite(value)) {
    const uint64_t single = eval::convert(scalar, ScalarType::Float, bits);
    return call(helper("from_bits", type, type), {{format("{:#x}", single)}});
  }
  // The shortest form of the largest f32 is a number above it.
  const bool is_largest = std::abs(value) == std::numeric_limits<float>::max();
  const std::string digits =
      is_largest ? float_literal(value) : float_literal(static_cast<float>(value));
  return number(scalar == ScalarType::Float16 ? digits + 'h' : digits);
}

Expression Printer::constant(Value value) {
  const Op op = module_.op(value);
  const Value type = module_.type_of(value);
  if (const std::string* known = names_.find(value)) {
    return {*known};
  }
  const Op kind = module_.op(type);
  if (kind == Op::TypeBool || ir::NumberType::matches(kind)) {
    return scalar_constant(*ir::scalar_type_of(module_, type),
                           ir::constant_bits(module_, value).value_or(0));
  }
  check_array_lengths(type, function_);
  if (op == Op::ConstantNull || op == Op::Undef) {
    return {type_name(type) + "()"};
  }
  return composite_constant(value);
}

// Recurses as deeply as types nest.
Expression Printer::composite_constant(Value value) {
  const Value type = module_.type_of(value);
  const uint32_t count = ir::splat_bits(module_, value) ? 1 : context_.part_count(type);
  if (count > kMostConstructedElements) {
    context_.refuse(function_, "wgsl-limit"_diag, "a constant in WGSL has at most {} elements",
                    kMostConstructedElements);
  }
  std::vector<Expression> parts;
  for (uint32_t index = 0; index < count; ++index) {
    parts.push_back(constant(ir::constant_part(context_.builder, value, index)));
  }
  Expression whole = call(type_name(type), parts);
  if (whole.text.size() <= kLongestInlineConstant || ir::scalar_type_of(module_, type)) {
    return whole;
  }
  const std::string name = identifiers_.global(module_.name(value), "table");
  const std::string text = wrapped(type_name(type), parts);
  if (context_.is_finite(value)) {
    constants_.section(format("const {} = {};\n", name, text));
    return {set_name(value, name)};
  }
  // No const-expression can be an infinity or a NaN.
  helpers_.section(format("fn {}() -> {} {{\n    return {};\n}}\n", name, type_name(type), text));
  return {set_name(value, name + "()")};
}

// Recurses as deeply as overrides.cpp lets such an expression be.
Expression Printer::size_expression(Value value) {
  if (module_.op(value) != Op::SpecConstantOp) {
    return operand(value);
  }
  const ir::Instruction operation = module_[value].specialized_operation();
  const SizeOperator spelling = *size_operator(operation.op);
  const bool has_sign = ir::IntType(module_, operation.type).is_signed();
  const bool needs_sign = spelling.is_signed.value_or(has_sign);
  const auto with_sign = [&](Value part) {
    const bool matches = ir::IntType(module_, module_.type_of(part)).is_signed() == needs_sign;
    return matches ? size_expression(part)
                   : call(needs_sign ? "i32" : "u32", {size_expression(part)});
  };
  const ir::Binary parts(operation);
  const Expression result =
      binary(with_sign(parts.left()), spelling.symbol, with_sign(parts.right()));
  return needs_sign == has_sign ? result : call(type_name(operation.type), {result});
}

}  // namespace gliss::text::wgsl
