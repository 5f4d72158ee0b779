// The instructions that are built-in functions on values, or helpers that stand in for them.
#include <algorithm>
#include <iterator>
#include <vector>

#include "base/static_table.h"
#include "ir/access.h"
#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "text/glsl/expressions.h"
#include "text/glsl/helpers.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using spirv::Std450;

// A signature has a letter for the result and then one for each argument, which says what GLSL
// takes or gives there:
//
//   .  whatever the module has     i  a signed integer     u  an unsigned integer
//   r  the scalar of the result    n  an `int`, whatever its width
//   &  a variable                  s  a struct of two results, from a helper
template <typename Opcode>
struct FunctionRow {
  Opcode opcode;
  // One that starts with `@` is a helper.
  InlineText<23> name;
  InlineText<7> signature;
  Feature feature = Feature::Always;
};

// clang-format off
constexpr FunctionRow<Op> kCoreFunctions[] = {
    {Op::Transpose, "transpose", ".."},
    {Op::SRem, "@remainder", "iii"},
    {Op::FRem, "@float_remainder", "..."},
    {Op::FMod, "mod", "..."},
    {Op::OuterProduct, "outerProduct", "..."},
    {Op::Dot, "dot", "..."},
    {Op::IAddCarry, "@add_carry", "suu"},
    {Op::ISubBorrow, "@subtract_borrow", "suu"},
    {Op::UMulExtended, "@multiply_unsigned", "suu"},
    {Op::SMulExtended, "@multiply_signed", "sii"},
    {Op::IsNan, "isnan", ".."},
    {Op::IsInf, "isinf", ".."},
    {Op::BitFieldInsert, "bitfieldInsert", ".rrnn"},
    {Op::BitFieldSExtract, "bitfieldExtract", "iinn"},
    {Op::BitFieldUExtract, "bitfieldExtract", "uunn"},
    {Op::BitReverse, "bitfieldReverse", ".r"},
    {Op::BitCount, "bitCount", "i."},
    {Op::DPdx, "dFdx", ".."},
    {Op::DPdy, "dFdy", ".."},
    {Op::Fwidth, "fwidth", ".."},
    {Op::DPdxFine, "dFdxFine", "..", Feature::FineDerivatives},
    {Op::DPdyFine, "dFdyFine", "..", Feature::FineDerivatives},
    {Op::FwidthFine, "fwidthFine", "..", Feature::FineDerivatives},
    {Op::DPdxCoarse, "dFdxCoarse", "..", Feature::FineDerivatives},
    {Op::DPdyCoarse, "dFdyCoarse", "..", Feature::FineDerivatives},
    {Op::FwidthCoarse, "fwidthCoarse", "..", Feature::FineDerivatives},
};

constexpr FunctionRow<Std450> kStd450Functions[] = {
    {Std450::Round, "round", ".."},
    {Std450::RoundEven, "roundEven", ".."},
    {Std450::Trunc, "trunc", ".."},
    {Std450::FAbs, "abs", ".."},
    {Std450::SAbs, "abs", "ii"},
    {Std450::FSign, "sign", ".."},
    {Std450::SSign, "sign", "ii"},
    {Std450::Floor, "floor", ".."},
    {Std450::Ceil, "ceil", ".."},
    {Std450::Fract, "fract", ".."},
    {Std450::Radians, "radians", ".."},
    {Std450::Degrees, "degrees", ".."},
    {Std450::Sin, "sin", ".."},
    {Std450::Cos, "cos", ".."},
    {Std450::Tan, "tan", ".."},
    {Std450::Asin, "asin", ".."},
    {Std450::Acos, "acos", ".."},
    {Std450::Atan, "atan", ".."},
    {Std450::Sinh, "sinh", ".."},
    {Std450::Cosh, "cosh", ".."},
    {Std450::Tanh, "tanh", ".."},
    {Std450::Asinh, "asinh", ".."},
    {Std450::Acosh, "acosh", ".."},
    {Std450::Atanh, "atanh", ".."},
    {Std450::Atan2, "atan", "..."},
    {Std450::Pow, "pow", "..."},
    {Std450::Exp, "exp", ".."},
    {Std450::Log, "log", ".."},
    {Std450::Exp2, "exp2", ".."},
    {Std450::Log2, "log2", ".."},
    {Std450::Sqrt, "sqrt", ".."},
    {Std450::InverseSqrt, "inversesqrt", ".."},
    {Std450::Determinant, "determinant", ".."},
    {Std450::MatrixInverse, "inverse", ".."},
    {Std450::Modf, "modf", "..&"},
    {Std450::ModfStruct, "@split_whole", "s."},
    {Std450::FMin, "min", "..."},
    {Std450::UMin, "min", "uuu"},
    {Std450::SMin, "min", "iii"},
    {Std450::FMax, "max", "..."},
    {Std450::UMax, "max", "uuu"},
    {Std450::SMax, "max", "iii"},
    {Std450::FClamp, "clamp", "...."},
    {Std450::UClamp, "clamp", "uuuu"},
    {Std450::SClamp, "clamp", "iiii"},
    {Std450::FMix, "mix", "...."},
    {Std450::Step, "step", "..."},
    {Std450::SmoothStep, "smoothstep", "...."},
    {Std450::Fma, "fma", "...."},
    {Std450::Frexp, "frexp", "..&"},
    {Std450::FrexpStruct, "@split_exponent", "s."},
    {Std450::Ldexp, "ldexp", "..n"},
    {Std450::PackSnorm4x8, "packSnorm4x8", "u."},
    {Std450::PackUnorm4x8, "packUnorm4x8", "u."},
    {Std450::PackSnorm2x16, "packSnorm2x16", "u."},
    {Std450::PackUnorm2x16, "packUnorm2x16", "u."},
    {Std450::PackHalf2x16, "packHalf2x16", "u."},
    {Std450::PackDouble2x32, "packDouble2x32", ".u"},
    {Std450::UnpackSnorm2x16, "unpackSnorm2x16", ".u"},
    {Std450::UnpackUnorm2x16, "unpackUnorm2x16", ".u"},
    {Std450::UnpackHalf2x16, "unpackHalf2x16", ".u"},
    {Std450::UnpackSnorm4x8, "unpackSnorm4x8", ".u"},
    {Std450::UnpackUnorm4x8, "unpackUnorm4x8", ".u"},
    {Std450::UnpackDouble2x32, "unpackDouble2x32", "u."},
    {Std450::Length, "length", ".."},
    {Std450::Distance, "distance", "..."},
    {Std450::Cross, "cross", "..."},
    {Std450::Normalize, "normalize", ".."},
    {Std450::FaceForward, "faceforward", "...."},
    {Std450::Reflect, "reflect", "..."},
    {Std450::Refract, "refract", "...r"},
    {Std450::FindILsb, "findLSB", "i."},
    {Std450::FindSMsb, "findMSB", "ii"},
    {Std450::FindUMsb, "findMSB", "iu"},
    {Std450::InterpolateAtCentroid, "interpolateAtCentroid", ".&", Feature::SampleInterpolation},
    {Std450::InterpolateAtSample, "interpolateAtSample", ".&n", Feature::SampleInterpolation},
    {Std450::InterpolateAtOffset, "interpolateAtOffset", ".&.", Feature::SampleInterpolation},
    {Std450::NMin, "@min_number", "..."},
    {Std450::NMax, "@max_number", "..."},
    {Std450::NClamp, "@clamp_number", "...."},
};
// clang-format on

ScalarType scalar_for(Context& context, char letter, Value value, Value instruction) {
  const ScalarType own = scalar_of(context, value);
  switch (letter) {
    case 'i':
    case 'u':
      return integer_type(bit_width(own), letter == 'i');
    case 'r':
      return scalar_of(context, instruction);
    case 'n':
      return ScalarType::Int;
    default:
      return own;
  }
}

// An interpolation takes an input or an element of one, and so a component is taken from its
// result.
Expression interpolation(Context& context, std::string_view function, Value pointer,
                         std::vector<Expression> arguments) {
  const ir::Module& module = context.module;
  const ir::Access access = ir::trace_access(module, pointer);
  if (ir::built_in(module, access.root)) {
    context.refuse("the interpolation of a built-in variable");
  }
  Value type = ir::stored_type(module, access.root);
  arguments[0] = operand(context, access.root);
  for (const Value index : access.indices) {
    if (module.op(type) == Op::TypeVector) {
      return part_of(context, call(function, arguments), type, index);
    }
    arguments[0] = part_of(context, arguments[0], type, index);
  }
  return call(function, arguments);
}

template <typename Opcode>
Expression call_of(Context& context, const FunctionRow<Opcode>& row, Value instruction,
                   std::span<const Value> values) {
  const ir::Module& module = context.module;
  context.require(row.feature);
  const std::string_view name = row.name.view();
  const std::string_view signature = row.signature.view();
  std::vector<Expression> arguments;
  HelperTypes types;
  for (size_t index = 0; index < values.size(); ++index) {
    const Value value = values[index];
    if (signature[index + 1] == '&') {
      if (ir::scalar_type_of(module, ir::stored_type(module, value)) == ScalarType::Uint) {
        context.refuse("an unsigned exponent");
      }
      arguments.push_back(pointer_expression(context, value));
      continue;
    }
    const ScalarType scalar = scalar_for(context, signature[index + 1], value, instruction);
    if (is_integer(scalar) && bit_width(scalar) == 64 &&
        (name.starts_with("bit") || name.starts_with("find") || signature[0] == 's')) {
      context.refuse("this function of 64-bit integers");
    }
    arguments.push_back(as_scalar(context, value, scalar));
    if (index == 0) {
      types.operand =
          context.builder.vector_type(scalar, ir::component_count(module, module.type_of(value)));
    }
  }
  if (row.feature == Feature::SampleInterpolation) {
    return interpolation(context, name, values[0], arguments);
  }
  if (signature[0] == 's') {
    types.result = module.type_of(instruction);
    return call_helper(context, name.substr(1), types, arguments);
  }
  const Expression text = name.starts_with('@')
                              ? call_helper(context, name.substr(1), types, arguments)
                              : call(builtin_function(context, name, types), arguments);
  return to_type(context, text, scalar_for(context, signature[0], instruction, instruction),
                 module.type_of(instruction));
}

// For OpenGL's shaders the lowering chose these to do what OpenGL's own functions do.
Std450 as_written(const Context& context, Std450 function) {
  if (!context.translation.is_from_opengl) {
    return function;
  }
  switch (function) {
    case Std450::NMin:
      return Std450::FMin;
    case Std450::NMax:
      return Std450::FMax;
    case Std450::NClamp:
      return Std450::FClamp;
    default:
      return function;
  }
}

}  // namespace

std::optional<Expression> function_expression(Context& context, Value instruction) {
  const ir::Instruction& value = context.module[instruction];
  if (const std::optional<Std450> function = ir::as_std450(context.module, instruction)) {
    const auto* row = std::ranges::find(kStd450Functions, as_written(context, *function),
                                        &FunctionRow<Std450>::opcode);
    if (row == std::end(kStd450Functions)) {
      return std::nullopt;
    }
    return call_of(context, *row, instruction, ir::ExtInst(value).arguments());
  }
  const auto* row = std::ranges::find(kCoreFunctions, value.op, &FunctionRow<Op>::opcode);
  if (row == std::end(kCoreFunctions)) {
    return std::nullopt;
  }
  if (spirv::shape(value.op).op_class == spirv::OpClass::Derivative &&
      context.translation.stage != Stage::Fragment) {
    context.refuse("derivatives outside a fragment shader");
  }
  return call_of(context, *row, instruction, value.operands());
}

}  // namespace gliss::text::gl
