#include "glsl/check/expressions/overloads.h"

#include <algorithm>

#include "glsl/check/expressions/conversions.h"

namespace gliss::glsl {
namespace {

// Before these, several inexact matches are simply ambiguous.
constexpr Availability kRankedOverloads = since(400, 310) | Ext::ARB_gpu_shader5 |
                                          Ext::ARB_gpu_shader_fp64 | Ext::NV_gpu_shader5 |
                                          Ext::EXT_shader_explicit_arithmetic_types;

ConversionRank rank_argument(Context& context, Parameter parameter, ExprId argument) {
  const TypeId type = context.shader[argument].type;
  switch (parameter.passing) {
    case Passing::In:
      return rank_conversion(context, type, parameter.type);
    case Passing::Out:
      return rank_conversion(context, parameter.type, type);
    case Passing::InOut:
    case Passing::Reference:
      break;
  }
  return type == parameter.type ? ConversionRank::Exact : ConversionRank::Impossible;
}

bool converts_better(Context& context, Parameter first, Parameter second, ExprId argument) {
  const ConversionRank first_rank = rank_argument(context, first, argument);
  const ConversionRank second_rank = rank_argument(context, second, argument);
  // Among plain conversions, only one to float beats one to double.
  if (first_rank == ConversionRank::Conversion && second_rank == ConversionRank::ToDouble) {
    return context.types[first.type].scalar == ScalarType::Float;
  }
  return first_rank < second_rank;
}

// Better for some argument, and worse for none.
bool is_better(Context& context, std::span<const Parameter> first,
               std::span<const Parameter> second, std::span<const ExprId> arguments) {
  bool better = false;
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (converts_better(context, second[index], first[index], arguments[index])) {
      return false;
    }
    better = better || converts_better(context, first[index], second[index], arguments[index]);
  }
  return better;
}

bool is_exact(const Context& context, std::span<const Parameter> parameters,
              std::span<const ExprId> arguments) {
  return std::equal(parameters.begin(), parameters.end(), arguments.begin(), arguments.end(),
                    [&](Parameter parameter, ExprId argument) {
                      return parameter.type == context.shader[argument].type;
                    });
}

bool have_same_types(std::span<const Parameter> first, std::span<const Parameter> second) {
  return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                    [](Parameter left, Parameter right) { return left.type == right.type; });
}

}  // namespace

bool is_viable(Context& context, std::span<const Parameter> parameters,
               std::span<const ExprId> arguments) {
  return std::equal(parameters.begin(), parameters.end(), arguments.begin(), arguments.end(),
                    [&](Parameter parameter, ExprId argument) {
                      return rank_argument(context, parameter, argument) !=
                             ConversionRank::Impossible;
                    });
}

Resolution resolve_overload(Context& context, const Candidates& candidates,
                            std::span<const ExprId> arguments) {
  SmallVector<const Candidate*, 16> viable;
  for (const Candidate& candidate : candidates.all()) {
    if (is_exact(context, candidates.parameters(candidate), arguments)) {
      return {&candidate};
    }
    if (is_viable(context, candidates.parameters(candidate), arguments)) {
      viable.push_back(&candidate);
    }
  }
  const auto beats = [&](const Candidate* first, const Candidate* second) {
    return is_better(context, candidates.parameters(*first), candidates.parameters(*second),
                     arguments);
  };
  Resolution resolution;
  for (const Candidate* candidate : viable) {
    if (resolution.best == nullptr || beats(candidate, resolution.best)) {
      resolution.best = candidate;
    }
  }
  const bool ranks = context.has(kRankedOverloads);
  for (const Candidate* candidate : viable) {
    const bool both_builtin = !candidate->function && !resolution.best->function;
    if (!both_builtin && !(ranks && beats(resolution.best, candidate)) &&
        !have_same_types(candidates.parameters(*candidate),
                         candidates.parameters(*resolution.best))) {
      resolution.rival = candidate;
    }
  }
  return resolution;
}

std::string describe_signature(const Context& context, Name name, TypeId result,
                               std::span<const Parameter> parameters) {
  std::string list;
  for (const Parameter& parameter : parameters) {
    list += list.empty() ? "" : ", ";
    list += parameter.passing == Passing::Out ? "out " : "";
    list += parameter.passing == Passing::InOut ? "inout " : "";
    list += context.type_name(parameter.type);
  }
  return format("{} {}({})", context.type_name(result), context.text(name), list);
}

}  // namespace gliss::glsl
