#include "glsl/lint/variance.h"

#include <algorithm>
#include <optional>

#include "glsl/builtins/functions.h"
#include "glsl/tree/writes.h"

namespace gliss::glsl {
namespace {

using spirv::BuiltIn;

// The other built-in inputs are the same for a whole workgroup or primitive.
constexpr BuiltIn kVaryingBuiltins[] = {
    BuiltIn::FragCoord,        BuiltIn::PointCoord,
    BuiltIn::HelperInvocation, BuiltIn::ClipDistance,
    BuiltIn::CullDistance,     BuiltIn::SampleMask,
    BuiltIn::BaryCoordKHR,     BuiltIn::BaryCoordNoPerspKHR,
    BuiltIn::FullyCoveredEXT,  BuiltIn::SubgroupLocalInvocationId,
    BuiltIn::SubgroupEqMask,   BuiltIn::SubgroupGeMask,
    BuiltIn::SubgroupGtMask,   BuiltIn::SubgroupLeMask,
    BuiltIn::SubgroupLtMask,
};

// These give one answer to a whole subgroup. They are how a shader makes a condition uniform, and
// its workgroup may well be one subgroup.
constexpr spirv::Op kSubgroupAgreements[] = {
    spirv::Op::GroupNonUniformAll,
    spirv::Op::GroupNonUniformAny,
    spirv::Op::GroupNonUniformAllEqual,
    spirv::Op::GroupNonUniformBallot,
    spirv::Op::GroupNonUniformBroadcast,
    spirv::Op::GroupNonUniformBroadcastFirst,
    spirv::Op::GroupNonUniformQuadBroadcast,
    spirv::Op::GroupNonUniformQuadAllKHR,
    spirv::Op::GroupNonUniformQuadAnyKHR,
    spirv::Op::SubgroupAllKHR,
    spirv::Op::SubgroupAnyKHR,
    spirv::Op::SubgroupAllEqualKHR,
    spirv::Op::SubgroupReadInvocationKHR,
    spirv::Op::SubgroupFirstInvocationKHR,
};

// An invocation's id differs only along the axes where the workgroup has more than one.
Parts varying_axes(const WorkgroupSize& workgroup) {
  Parts axes = 0;
  for (uint32_t axis = 0; axis < workgroup.size.size(); ++axis) {
    if (workgroup.size[axis] > 1 || workgroup.constant_id[axis]) {
      axes |= Parts{1} << axis;
    }
  }
  return axes;
}

Parts varying_parts_of_builtin(const Shader& shader, InvocationGroup group, BuiltIn builtin) {
  const Parts axes = varying_axes(shader.workgroup);
  switch (builtin) {
    case BuiltIn::LocalInvocationId:
    case BuiltIn::GlobalInvocationId:
      return axes;
    case BuiltIn::LocalInvocationIndex:
      return axes != 0 ? kAllParts : 0;
    case BuiltIn::SubgroupId:
      return group == InvocationGroup::Workgroup && axes != 0 ? kAllParts : 0;
    default:
      return std::ranges::count(kVaryingBuiltins, builtin) != 0 ? kAllParts : 0;
  }
}

bool is_interpolated(const Qualifiers& qualifiers) {
  return !qualifiers.flags.has_any({Qualifier::Flat, Qualifier::PerPrimitive, Qualifier::PerVertex,
                                    Qualifier::ExplicitInterpolation});
}

Parts interpolated_parts(const Shader& shader, const Variable& input) {
  const TypeId element = shader.types.without_arrays(input.type);
  if (!shader.types.is_block(element)) {
    return is_interpolated(input.qualifiers) ? kAllParts : 0;
  }
  const std::span<const Member> members = shader.types.members(element);
  Parts parts = 0;
  for (size_t index = 0; index < members.size(); ++index) {
    parts |= is_interpolated(members[index].qualifiers) ? Parts{1} << (index % kMaxParts) : 0;
  }
  return parts;
}

Variance union_of(std::span<const Variance> operands) {
  Variance result;
  for (const Variance operand : operands) {
    result = result | operand;
  }
  return result;
}

bool is_in_shared_memory(const Shader& shader, ExprId id) {
  while (selects_part(shader, id)) {
    id = shader.operand(id, 0);
  }
  return shader[id].kind == ExprKind::Variable &&
         shader[shader[id].variable()].qualifiers.storage == Storage::Shared;
}

// `best = max(best, results[i])`, over results that all have put in shared memory, is how a
// workgroup agrees on an extreme. An invocation's own value is among them, and so drops out.
bool ends_reduction(const Shader& shader, ExprId call, std::span<const Variance> arguments) {
  const Action& action = builtin_function(shader[call].payload).action;
  const auto instruction = static_cast<spirv::Std450>(action.opcode(ScalarType::Uint));
  const auto is_result = [&](size_t index) {
    return !arguments[index] && is_in_shared_memory(shader, shader.operand(call, index));
  };
  return action.kind == ActionKind::Extended && action.set == spirv::InstructionSet::Std450 &&
         (instruction == spirv::Std450::UMin || instruction == spirv::Std450::UMax ||
          instruction == spirv::Std450::FMin || instruction == spirv::Std450::FMax) &&
         (is_result(0) || is_result(1));
}

Variance variance_of_builtin_call(const Shader& shader, ExprId call,
                                  std::span<const Variance> arguments) {
  const Action& action = builtin_function(shader[call].payload).action;
  const auto opcode = static_cast<spirv::Op>(
      action.kind == ActionKind::Extended ? 0 : action.opcode(ScalarType::Uint));
  const Variance own = {kAllParts, call};
  if (action.kind == ActionKind::Atomic && opcode != spirv::Op::AtomicLoad) {
    return own;
  }
  if (opcode == spirv::Op::GroupNonUniformElect || opcode == spirv::Op::IsHelperInvocationEXT) {
    return own;
  }
  if (action.kind == ActionKind::Image &&
      shader.type_of(shader.operand(call, 0)).is(TypeKind::SubpassInput)) {
    return own;
  }
  if (action.kind == ActionKind::Ballot64 || std::ranges::count(kSubgroupAgreements, opcode) != 0) {
    return {};
  }
  if (ends_reduction(shader, call, arguments)) {
    return {};
  }
  if (opcode == spirv::Op::GroupNonUniformShuffle) {
    return arguments[0] ? arguments[1].spread() : Variance{};
  }
  // A reduction or a scan, whose second operand says which.
  if (const FixedOperand extent = action.leading[1];
      action.kind == ActionKind::Instruction && extent.form == FixedOperand::Form::Literal) {
    const auto operation = static_cast<spirv::GroupOperation>(extent.value);
    if (operation == spirv::GroupOperation::Reduce) {
      return {};
    }
    if (operation == spirv::GroupOperation::InclusiveScan ||
        operation == spirv::GroupOperation::ExclusiveScan) {
      return own;
    }
  }
  return union_of(arguments).spread();
}

Variance variance_of_selection(const Shader& shader, ExprId selection,
                               std::span<const Variance> operands) {
  const Variance whole = operands[0];
  const Variance index = operands.size() > 1 ? operands[1].spread() : Variance{};
  if (shader.type_of(shader.operand(selection, 0)).is(TypeKind::Array)) {
    return whole | index;
  }
  if (shader[selection].kind == ExprKind::Swizzle && shader[selection].swizzle().size > 1) {
    const Swizzle swizzle = shader[selection].swizzle();
    Parts parts = 0;
    for (uint32_t lane = 0; lane < swizzle.size; ++lane) {
      parts |= (whole.parts >> swizzle.lanes[lane] & 1U) << lane;
    }
    return whole.in_parts(parts);
  }
  const Parts parts = selected_parts(shader, selection).value_or(kAllParts);
  return whole.in_parts(whole.parts & parts).spread() | index;
}

// A struct takes a member from each argument, and a vector their components in a row.
Variance variance_of_construction(const Shader& shader, ExprId expr,
                                  std::span<const Variance> arguments) {
  const Type& type = shader.type_of(expr);
  if (type.is(TypeKind::Array)) {
    return union_of(arguments);
  }
  const bool is_struct = type.is(TypeKind::Struct) && arguments.size() <= kMaxParts;
  const bool is_splat =
      arguments.size() == 1 && shader.type_of(shader.operand(expr, 0)).is(TypeKind::Scalar);
  if (!is_struct && (!type.is(TypeKind::Vector) || type.length.value > 4 || is_splat)) {
    return union_of(arguments).spread();
  }
  Variance result;
  uint32_t next = 0;
  for (size_t index = 0; index < arguments.size() && next < kMaxParts; ++index) {
    const Type& given = shader.type_of(shader.operand(expr, index));
    const bool keeps_lanes = !is_struct && given.is(TypeKind::Vector);
    const uint32_t count = is_struct ? 1 : std::min(given.lane_count, 4U);
    const Parts parts = keeps_lanes ? arguments[index].parts : arguments[index].spread().parts;
    result = result | arguments[index].in_parts((parts & ((Parts{1} << count) - 1)) << next);
    next += count;
  }
  return result;
}

// Interpolation is not exact, so whoever tests such a value for equality, or makes a flag or a
// count of it, has given it one value at all the vertices.
bool is_taken_as_flat(const Shader& shader, ExprId expr, std::span<const Variance> operands) {
  const Type& type = shader.type_of(expr);
  const bool is_exact_use =
      is_equality(shader[expr].op) || (shader[expr].kind == ExprKind::Convert &&
                                       type.is(TypeKind::Scalar) && !is_float(type.scalar));
  return is_exact_use && union_of(operands).kind == Variance::Kind::Interpolated;
}

// Whether both are one varying integer plus something uniform, which then drops out.
bool cancels_base(const Shader& shader, ExprId expr, std::span<const Variance> operands) {
  const Operator op = shader[expr].op;
  return (is_ordering(op) || is_equality(op) || op == Operator::Subtract) && operands.size() == 2 &&
         operands[0] && operands[1] && operands[0].base && operands[0].base == operands[1].base;
}

// The Variance::base of a result that varies.
ExprId base_of_result(const Shader& shader, ExprId expr, std::span<const Variance> operands) {
  const Type& type = shader.type_of(expr);
  if (!type.is(TypeKind::Scalar) || !is_integer(type.scalar)) {
    return {};
  }
  const Operator op = shader[expr].op;
  if ((op == Operator::Add || op == Operator::Subtract) && (operands.size() == 1 || !operands[1])) {
    return operands[0].base;
  }
  return op == Operator::Add && !operands[0] ? operands[1].base : expr;
}

// Most operators keep the components of vectors apart.
Variance variance_of_operation(const Shader& shader, ExprId expr,
                               std::span<const Variance> operands) {
  if (shader[expr].op == Operator::Comma) {
    return operands[1];
  }
  if (is_taken_as_flat(shader, expr, operands) || cancels_base(shader, expr, operands)) {
    return {};
  }
  const std::span<const ExprId> ids = shader.operands(expr);
  const bool is_lanewise =
      shader.type_of(expr).is(TypeKind::Vector) &&
      std::ranges::all_of(ids, [&](ExprId id) { return shader.type_of(id).is_scalar_or_vector(); });
  return is_lanewise ? union_of(operands) : union_of(operands).spread();
}

}  // namespace

Variance VaryingVariables::get(VariableId variable) const {
  const auto at = std::ranges::lower_bound(entries_, variable.index, {}, &Entry::variable);
  return at != entries_.end() && at->variable == variable.index ? at->variance : Variance{};
}

void VaryingVariables::set(VariableId variable, Variance variance) {
  const auto at = std::ranges::lower_bound(entries_, variable.index, {}, &Entry::variable);
  if (at != entries_.end() && at->variable == variable.index) {
    at->variance = variance;
  } else if (variance) {
    entries_.insert(at, {variable.index, variance});
  }
}

bool VaryingVariables::merge(const VaryingVariables& other) {
  bool has_grown = false;
  std::vector<Entry> merged;
  merged.reserve(std::max(size(), other.size()));
  auto own = entries_.cbegin();
  for (const Entry& entry : other.entries_) {
    for (; own != entries_.cend() && own->variable < entry.variable; ++own) {
      merged.push_back(*own);
    }
    const bool is_known = own != entries_.cend() && own->variable == entry.variable;
    const Variance before = is_known ? (own++)->variance : Variance{};
    merged.push_back({entry.variable, before | entry.variance});
    has_grown = has_grown || merged.back().variance != before;
  }
  merged.insert(merged.end(), own, entries_.cend());
  entries_ = std::move(merged);
  return has_grown;
}

Variance variance_of_input(const Shader& shader, InvocationGroup group, ExprId use) {
  const VariableId input = shader[use].variable();
  if (const std::optional<BuiltIn> builtin = shader.layout_of(input).builtin) {
    return {varying_parts_of_builtin(shader, group, *builtin), use, use};
  }
  const bool is_fragment = shader.language.stage() == Stage::Fragment;
  return {is_fragment ? interpolated_parts(shader, shader[input]) : 0,
          use,
          {},
          Variance::Kind::Interpolated};
}

Variance variance_of_result(const Shader& shader, ExprId expr, std::span<const Variance> operands) {
  const ExprKind kind = shader[expr].kind;
  if (kind != ExprKind::BuiltinCall && !union_of(operands)) {
    return {};
  }
  const bool is_selection = selects_part(shader, expr);
  Variance result;
  if (is_selection) {
    result = variance_of_selection(shader, expr, operands);
  } else if (kind == ExprKind::BuiltinCall) {
    result = variance_of_builtin_call(shader, expr, operands);
  } else if (kind == ExprKind::Construct) {
    result = variance_of_construction(shader, expr, operands);
  } else {
    result = variance_of_operation(shader, expr, operands);
  }
  if (result.kind == Variance::Kind::Interpolated && (!is_selection || operands.size() > 1)) {
    result.kind = Variance::Kind::Any;
  }
  result.base = base_of_result(shader, expr, operands);
  return result;
}

}  // namespace gliss::glsl
