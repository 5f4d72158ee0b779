#include "lower/debug/types.h"

#include <algorithm>

#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::TypeKind;
using Encoding = spirv::DebugBaseTypeAttributeEncoding;
using Instruction = spirv::DebugInfo;
using spirv::DebugInfoFlags;

// References can chain any number of blocks; further ones are only named.
constexpr size_t kMaxOpenStructs = 32;

Encoding encoding_of(ScalarType scalar) {
  if (scalar == ScalarType::Bool) {
    return Encoding::Boolean;
  }
  if (is_integer(scalar)) {
    return is_signed_integer(scalar) ? Encoding::Signed : Encoding::Unsigned;
  }
  return is_storage_float(scalar) ? Encoding::Unspecified : Encoding::Float;
}

uint32_t saturated(uint64_t number) {
  return static_cast<uint32_t>(std::min<uint64_t>(number, UINT32_MAX));
}

}  // namespace

Value DebugTypes::describe(TypeId type) {
  if (!types_.get(type)) {
    const Value description = make(type);
    types_[type] = description;
  }
  return types_.get(type);
}

Value DebugTypes::make(TypeId type) {
  ir::Builder& builder = context_.builder;
  const glsl::Type& shape = context_.types[type];
  switch (shape.kind) {
    case TypeKind::Void:
      return builder.void_type();
    case TypeKind::Scalar:
      return basic(type);
    case TypeKind::Vector:
      if (shape.length.specialized || shape.length.value > 4) {
        return array(shape);
      }
      return builder.debug_info(Instruction::DebugTypeVector,
                                {describe(shape.element), unit_.number(shape.length.value)});
    case TypeKind::Matrix:
      return builder.debug_info(
          Instruction::DebugTypeMatrix,
          {describe(shape.element), unit_.number(shape.columns), builder.bool_constant(true)});
    case TypeKind::Array:
      return array(shape);
    case TypeKind::Struct:
      return structure(shape.structure);
    case TypeKind::Reference:
      return reference(shape.structure);
    default:
      // The mark keeps an opaque type's name apart from those of structs.
      return without_members(context_.module.string('@' + context_.shader.type_name(type)), {},
                             DebugInfoFlags::FlagIsPublic);
  }
}

Value DebugTypes::basic(TypeId type) {
  const ScalarType scalar = context_.types[type].scalar;
  return context_.builder.debug_info(
      Instruction::DebugTypeBasic,
      {context_.module.string(context_.shader.type_name(type)), unit_.number(bit_width(scalar)),
       unit_.number(encoding_of(scalar)), unit_.number(DebugInfoFlags::None)});
}

// One instruction lists every dimension.
Value DebugTypes::array(const glsl::Type& shape) {
  SmallVector<Value> operands = {Value{}};
  const glsl::Type* level = &shape;
  while (true) {
    const bool is_wide_enough =
        bit_width(context_.shader.type_of(level->length.specialized).scalar) >= 32;
    operands.push_back(is_wide_enough ? lower_extent(context_, level->length)
                                      : unit_.number(level->length.value));
    if (!context_.types[level->element].is(TypeKind::Array)) {
      break;
    }
    level = &context_.types[level->element];
  }
  operands[0] = describe(level->element);
  return context_.builder.debug_info(Instruction::DebugTypeArray, operands);
}

// A cycle is cut with a forward declaration. Closing it would need a forward reference, and so a
// device with VK_KHR_shader_relaxed_extended_instruction.
Value DebugTypes::reference(glsl::StructId block) {
  const glsl::Struct& declaration = context_.types[block];
  const bool is_open =
      std::find(open_structs_.begin(), open_structs_.end(), block) != open_structs_.end();
  const Value pointee =
      is_open || open_structs_.size() >= kMaxOpenStructs
          ? without_members(unit_.name(declaration.name), declaration.span,
                            DebugInfoFlags::FlagIsPublic | DebugInfoFlags::FlagFwdDecl)
          : structure(block);
  return context_.builder.debug_info(
      Instruction::DebugTypePointer,
      {pointee, unit_.number(spirv::StorageClass::PhysicalStorageBuffer),
       unit_.number(DebugInfoFlags::None)});
}

Value DebugTypes::structure(glsl::StructId id) {
  if (structs_.get(id)) {
    return structs_.get(id);
  }
  const glsl::Struct& declaration = context_.types[id];
  const Value flags =
      unit_.number(DebugInfoFlags::FlagIsPublic | DebugInfoFlags::FlagUnknownPhysicalLayout);
  SmallVector<Value> members;
  uint64_t offset = 0;
  open_structs_.push_back(id);
  for (const glsl::Member& member : declaration.members) {
    const DebugSite site = unit_.site_of(member.span);
    const uint64_t size = bits(member.type);
    members.push_back(context_.builder.debug_info(
        Instruction::DebugTypeMember,
        {unit_.name(member.name), describe(member.type), site.source, site.line, site.column,
         unit_.number(saturated(offset)), unit_.number(saturated(size)), flags}));
    offset += size;
  }
  open_structs_.pop_back();

  const DebugSite site = unit_.site_of(declaration.span);
  const Value name = unit_.name(declaration.name);
  SmallVector<Value, 16> operands = {
      name,        unit_.number(spirv::DebugCompositeType::Structure),
      site.source, site.line,
      site.column, unit_.scope(),
      name,        unit_.number(saturated(offset)),
      flags};
  operands.append(members);
  structs_[id] = context_.builder.debug_info(Instruction::DebugTypeComposite, operands);
  return structs_.get(id);
}

Value DebugTypes::without_members(Value name, Span span, DebugInfoFlags flags) {
  ir::Builder& builder = context_.builder;
  const DebugSite site = unit_.site_of(span);
  return builder.debug_info(
      Instruction::DebugTypeComposite,
      {name, unit_.number(spirv::DebugCompositeType::Structure), site.source, site.line,
       site.column, unit_.scope(), name, builder.debug_info(Instruction::DebugInfoNone, {}),
       unit_.number(flags)});
}

// A placeholder, which must not be zero.
uint64_t DebugTypes::bits(TypeId type) {
  return 8 * std::max<uint64_t>(context_.footprints.of(type, {layout::Packing::Scalar}).size, 1);
}

}  // namespace gliss::lower
