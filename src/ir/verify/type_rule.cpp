#include "ir/verify/type_rule.h"

#include <optional>
#include <string_view>

#include "base/format.h"
#include "ir/types.h"
#include "ir/views.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

std::optional<TypeShape> shape_of(const Module& module, Value type) {
  switch (module.op(type)) {
    case Op::TypeBool:
    case Op::TypeInt:
    case Op::TypeFloat:
      return TypeShape::Scalar;
    case Op::TypeVector:
    case Op::TypeVectorIdEXT:
      return TypeShape::Vector;
    case Op::TypeMatrix:
      return TypeShape::Matrix;
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
      return TypeShape::CooperativeMatrix;
    default:
      return std::nullopt;
  }
}

ComponentKind kind_of(ScalarType scalar) {
  if (scalar == ScalarType::Bool) {
    return ComponentKind::Bool;
  }
  return is_integer(scalar) ? ComponentKind::Int : ComponentKind::Float;
}

// What specialisation decides may turn out to be anything.
template <typename Number>
bool may_be_equal(std::optional<Number> left, std::optional<Number> right) {
  return !left || !right || left == right;
}

bool has_count(const Module& module, Value type, uint32_t count) {
  return count == 0 || part_count(module, type).value_or(count) == count;
}

bool fits_components(const Module& module, Value type, const TypeRule& rule) {
  const std::optional<TypeShape> shape = shape_of(module, type);
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  if (!shape || !scalar || !rule.shapes.has(*shape) || !rule.kinds.has(kind_of(*scalar))) {
    return false;
  }
  const Value vector = shape == TypeShape::Matrix ? MatrixType(module, type).column() : type;
  const auto width = static_cast<uint32_t>(bit_width(*scalar));
  return has_count(module, vector, rule.count) && has_count(module, type, rule.columns) &&
         width >= rule.min_width && (rule.max_width == 0 || width <= rule.max_width) &&
         !(rule.is_unsigned && is_signed_integer(*scalar));
}

bool has_use(spirv::StorageClass storage, PointerUse use) {
  using enum spirv::StorageClass;
  switch (use) {
    case PointerUse::Any:
      return true;
    case PointerUse::Address:
      return storage == PhysicalStorageBuffer;
    case PointerUse::Input:
      return storage == Input;
    case PointerUse::Atomic:
      return storage == Uniform || storage == AtomicCounter || storage == Image ||
             storage == Function || storage == TaskPayloadWorkgroupEXT ||
             storage == NodePayloadAMDX || storage == TileAttachmentQCOM ||
             has_use(storage, PointerUse::Cooperative);
    case PointerUse::Cooperative:
      return storage == Workgroup || storage == StorageBuffer || storage == PhysicalStorageBuffer;
    case PointerUse::RayPayload:
      return storage == RayPayloadKHR || storage == IncomingRayPayloadKHR;
    case PointerUse::CallableData:
      return storage == CallableDataKHR || storage == IncomingCallableDataKHR;
    case PointerUse::HitAttributes:
      return storage == HitObjectAttributeNV || storage == HitObjectAttributeEXT;
  }
  return false;
}

bool is_tied(const Module& module, Value type, Value other, Tie tie) {
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  const std::optional<ScalarType> other_scalar = scalar_type_of(module, other);
  const bool has_same_width =
      scalar && other_scalar && bit_width(*scalar) == bit_width(*other_scalar);
  const bool is_cooperative = shape_of(module, type) == TypeShape::CooperativeMatrix;
  switch (tie) {
    case Tie::Type:
      // Two declarations whose sizes are different ids may still be one type once specialised.
      return type == other ||
             ((is_cooperative || module.op(type) == Op::TypeVectorIdEXT) &&
              module.op(type) == module.op(other) && scalar == other_scalar &&
              have_same_count(module, type, other) && have_same_use(module, type, other));
    case Tie::Component:
      return scalar && scalar == other_scalar;
    case Tie::Count:
      return have_same_count(module, type, other);
    case Tie::Width:
      return has_same_width;
    case Tie::OtherWidth:
      return !has_same_width || (!is_integer(*scalar) && scalar != other_scalar);
  }
  return false;
}

// Each is in the order of its enum.
constexpr std::string_view kPointerWords[] = {"pointer",
                                              "buffer reference",
                                              "input pointer",
                                              "pointer, in memory that allows atomics,",
                                              "buffer or workgroup pointer",
                                              "ray payload pointer",
                                              "callable data pointer",
                                              "hit attribute pointer"};
constexpr std::string_view kKindWords[] = {"bools", "integers", "floats"};
constexpr std::string_view kShapeWords[] = {"scalar", "vector", "matrix", "cooperative matrix"};
constexpr std::string_view kTieWords[] = {"the type", "the component type", "the size",
                                          "the component width", "another width than that"};

template <typename Enum>
std::string join_words(Flags<Enum, uint8_t> items, const std::string_view* words,
                       std::string_view separator) {
  std::string text;
  for (const Enum item : items) {
    text.append(text.empty() ? "" : separator).append(words[static_cast<size_t>(item)]);
  }
  return text;
}

std::string describe_components(const TypeRule& rule) {
  std::string text = format("a {} of ", join_words(rule.shapes, kShapeWords, " or "));
  if (rule.count != 0) {
    text += rule.columns != 0 ? format("{} by {} ", rule.columns, rule.count)
                              : format("{} ", rule.count);
  }
  if (rule.max_width != 0) {
    text += format("{}{}-bit ", rule.min_width == 0 ? "at most " : "", rule.max_width);
  } else if (rule.min_width != 0) {
    text += format("at least {}-bit ", rule.min_width);
  }
  return text + (rule.is_unsigned ? "unsigned " : "") + join_words(rule.kinds, kKindWords, " or ");
}

}  // namespace

bool have_same_count(const Module& module, Value left, Value right) {
  const std::optional<TypeShape> shape = shape_of(module, left);
  if (!shape || shape != shape_of(module, right)) {
    return false;
  }
  if (shape != TypeShape::CooperativeMatrix) {
    return may_be_equal(part_count(module, left), part_count(module, right));
  }
  const auto agree = [&](Value one, Value other) {
    return may_be_equal(constant_bits(module, one), constant_bits(module, other));
  };
  const CooperativeMatrixType one(module, left);
  const CooperativeMatrixType other(module, right);
  return one.op() == other.op() && agree(one.scope(), other.scope()) &&
         agree(one.rows(), other.rows()) && agree(one.columns(), other.columns());
}

bool have_same_use(const Module& module, Value left, Value right) {
  const auto use_of = [&](Value type) {
    return module.op(type) == Op::TypeCooperativeMatrixKHR
               ? constant_bits(module, CooperativeMatrixType(module, type).use())
               : std::nullopt;
  };
  return may_be_equal(use_of(left), use_of(right));
}

bool fits(const Module& module, Value type, const TypeRule& rule, Value tied_type) {
  if (rule.is_pointer) {
    if (is_pointer(module, type) &&
        !has_use(PointerType(module, type).storage(), rule.pointer_use)) {
      return false;
    }
    if (module.op(type) != Op::TypePointer) {
      return module.op(type) == Op::TypeUntypedPointerKHR || module.op(type) == kIntrinsicType;
    }
    type = PointerType(module, type).pointee();
  }
  // Nothing is known of a type that GL_EXT_spirv_intrinsics spells out.
  if (module.op(type) == kIntrinsicType ||
      module.op(element_type(module, type)) == kIntrinsicType) {
    return true;
  }
  if (rule.array_length != 0) {
    if (module.op(type) != Op::TypeArray || part_count(module, type) != rule.array_length) {
      return false;
    }
    type = ArrayType(module, type).element();
  }
  if (!type || module.op(type) == Op::TypeVoid ||
      (rule.opcode != Op::Nop && module.op(type) != rule.opcode) ||
      (!rule.kinds.empty() && !fits_components(module, type, rule))) {
    return false;
  }
  for (const Tie tie : rule.ties) {
    if (tied_type && !is_tied(module, type, tied_type, tie)) {
      return false;
    }
  }
  return true;
}

std::string describe(const TypeRule& rule) {
  std::string text = rule.is_constant ? "a constant that is " : "";
  if (rule.is_pointer) {
    text += format("a {} to ", kPointerWords[static_cast<size_t>(rule.pointer_use)]);
  }
  if (rule.array_length != 0) {
    text += format("an array of {}, each ", rule.array_length);
  }
  if (rule.opcode != Op::Nop) {
    text += format("a value of an '{}'", spirv::name(rule.opcode));
  } else {
    text += rule.kinds.empty() ? "a value" : describe_components(rule);
  }
  if (!rule.ties.empty()) {
    text += format(
        " with {} of {}", join_words(rule.ties, kTieWords, " and "),
        rule.tied_to == TypeRule::kResult ? "the result" : format("operand {}", rule.tied_to + 1));
  }
  return text;
}

}  // namespace gliss::ir
