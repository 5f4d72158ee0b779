// Finds the overloads of built-in functions that a call could mean, and says why there are none.

#include <algorithm>
#include <compare>
#include <optional>
#include <string>

#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/builtins/instances.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

using ArgumentTypes = SmallVector<TypeId>;

constexpr size_t kMaxCandidateNotes = 8;

// Of overloads that fit equally well the first is chosen, so the common types come first.
constexpr ScalarType kPreferredScalars[] = {ScalarType::Float, ScalarType::Int, ScalarType::Uint};

ArgumentTypes types_of(const Context& context, std::span<const ExprId> arguments) {
  ArgumentTypes types;
  for (const ExprId argument : arguments) {
    types.push_back(context.shader[argument].type);
  }
  return types;
}

// The span lasts until another name is looked up.
std::span<const BuiltinRow> rows_named(Context& context, Name name) {
  BuiltinCache& cache = context.builtins;
  std::optional<Slice<BuiltinRow>>& known = cache.rows_by_name[name];
  if (!known) {
    const auto first = static_cast<uint32_t>(cache.rows.size());
    find_builtin_functions(context.text(name), context.shader.names.hash(name), cache.rows);
    known = {first, static_cast<uint32_t>(cache.rows.size()) - first};
  }
  return {cache.rows.data() + known->first, known->size};
}

Scalars usable_scalars(Context& context, const Family& family) {
  BuiltinCache& cache = context.builtins;
  if (cache.generation != context.language.generation()) {
    cache.generation = context.language.generation();
    cache.arithmetic_scalars = arithmetic_scalars(context.language);
  }
  return family.gate == ScalarGate::None ? family.scalars
                                         : family.scalars & cache.arithmetic_scalars;
}

SmallVector<ScalarType, kScalarTypeCount> in_preferred_order(Scalars scalars) {
  SmallVector<ScalarType, kScalarTypeCount> ordered;
  for (const ScalarType scalar : kPreferredScalars) {
    if (scalars.has(scalar)) {
      ordered.push_back(scalar);
      scalars.remove(scalar);
    }
  }
  for (const ScalarType scalar : scalars) {
    ordered.push_back(scalar);
  }
  return ordered;
}

// The overload whose T is just what the arguments suggest, if they have exactly its types.
std::optional<Overload> exact_overload(Context& context, const BuiltinFunction& function,
                                       std::span<const TypeId> arguments) {
  TypeId generic;
  if (is_generic(function)) {
    generic = deduce_generic(context, function, arguments);
    if (!generic || !usable_scalars(context, function.family).has(context.types[generic].scalar)) {
      return std::nullopt;
    }
  }
  Overload overload = instantiate(context, function, generic, arguments);
  const bool is_exact = std::equal(
      overload.parameters.begin(), overload.parameters.end(), arguments.begin(), arguments.end(),
      [](Parameter parameter, TypeId argument) { return parameter.type == argument; });
  return is_exact ? std::optional(std::move(overload)) : std::nullopt;
}

// As in glslc, a built-in function takes a long vector only as it is.
bool converts_long_vector(const Types& types, const Overload& overload,
                          std::span<const TypeId> arguments) {
  return !std::ranges::equal(
      overload.parameters, arguments, [&](Parameter parameter, TypeId argument) {
        return parameter.type == argument || !types[argument].has(Trait::LongVector);
      });
}

// Visits each overload of the row, among those over `scalars`, to which the arguments convert.
template <typename Visit>
void for_each_viable(Context& context, const BuiltinFunction& function, Scalars scalars,
                     std::span<const ExprId> arguments, Visit visit) {
  const ArgumentTypes types = types_of(context, arguments);
  const auto offer = [&](TypeId generic) {
    const Overload overload = instantiate(context, function, generic, types);
    if (is_viable(context, overload.parameters, arguments) &&
        !converts_long_vector(context.types, overload, types)) {
      visit(overload, context.types[generic].scalar);
    }
  };
  if (!is_generic(function)) {
    offer({});
    return;
  }
  const TypeId deduced = deduce_generic(context, function, types);
  if (!deduced) {
    return;
  }
  if (function.action.kind == ActionKind::Image) {
    if (scalars.has(context.types[deduced].scalar)) {
      offer(deduced);
    }
    return;
  }
  for (const ScalarType scalar : in_preferred_order(scalars)) {
    offer(context.types.with_scalar(deduced, scalar));
  }
}

// As glslc, which in ESSL asks for few of the extensions that add functions to every stage.
bool is_waived(const Language& language, Availability feature) {
  feature.is_waived |= language.is_es() && feature.glsl_since == kNever &&
                       feature.essl_since == kNever && feature.stages == kAllStages;
  return language.waives(feature);
}

// The scalars for which glslc has overloads of an available or waived function, and gliss none.
Scalars waived_scalars(const Context& context, const BuiltinFunction& function,
                       std::span<const ExprId> arguments) {
  // A value from ballotARB() or clockARB() has 64 bits even where the shader cannot name its type.
  constexpr Scalars kWide = {ScalarType::Int64, ScalarType::Uint64};
  Scalars given;
  for (const ExprId argument : arguments) {
    given.add(context.shader.type_of(argument).scalar);
  }
  Scalars scalars =
      function.family.scalars & kWide & (function.availability.is_waived ? kWide : given);
  if (reads_other_fragments(function)) {
    scalars.add(given & ScalarType::Double);
  }
  return scalars;
}

// What keeps a shader from a feature, from the hardest to mend to the easiest. Of two features, the
// one that compares lower is the better advice.
struct Obstacles {
  bool needs_other_dialect = false;
  bool needs_other_profile = false;
  bool needs_other_stage = false;

  friend auto operator<=>(const Obstacles&, const Obstacles&) = default;
};

Obstacles obstacles_to(const Language& language, const Availability& feature) {
  const bool has_version = (language.is_es() ? feature.essl_since : feature.glsl_since) != kNever;
  const bool has_extension = std::ranges::any_of(
      feature.extensions, [&](Ext extension) { return language.advertises(extension); });
  return {.needs_other_dialect = !language.follows(feature.rules),
          .needs_other_profile = !has_version && !has_extension,
          .needs_other_stage = !feature.stages.has(language.stage())};
}

void keep_nearer(const Language& language, const Availability& feature,
                 std::optional<Availability>& nearest) {
  if (!nearest || obstacles_to(language, feature) < obstacles_to(language, *nearest)) {
    nearest = feature;
  }
}

// The T of the overload that is most like the call. Null if it has none to show.
TypeId closest_generic(Context& context, const BuiltinFunction& function,
                       std::span<const TypeId> arguments) {
  const Scalars scalars = usable_scalars(context, function.family);
  const TypeId deduced = deduce_generic(context, function, arguments);
  if (deduced && scalars.has(context.types[deduced].scalar)) {
    return deduced;
  }
  if (scalars.empty() || function.action.kind == ActionKind::Image) {
    return {};
  }
  const ScalarType scalar = in_preferred_order(scalars)[0];
  return deduced ? context.types.with_scalar(deduced, scalar)
                 : example_generic(context, function, scalar);
}

}  // namespace

bool is_builtin_function(Context& context, Name name) {
  const std::span<const BuiltinRow> rows = rows_named(context, name);
  return std::any_of(rows.begin(), rows.end(), [&](BuiltinRow row) {
    return context.has(builtin_function(row).availability);
  });
}

bool has_builtin_overload(Context& context, Name name, std::span<const TypeId> parameter_types) {
  const std::span<const BuiltinRow> rows = rows_named(context, name);
  return std::any_of(rows.begin(), rows.end(), [&](BuiltinRow row) {
    const BuiltinFunction& function = builtin_function(row);
    return context.has(function.availability) && exact_overload(context, function, parameter_types);
  });
}

void add_builtin_candidates(Context& context, Name name, std::span<const ExprId> arguments,
                            Candidates& candidates) {
  const ArgumentTypes types = types_of(context, arguments);
  const std::span<const BuiltinRow> rows = rows_named(context, name);
  for (const BuiltinRow row : rows) {
    const BuiltinFunction& function = builtin_function(row);
    if (!context.has(function.availability) &&
        (function.action.rule != CallRule::AlwaysInMesa || !context.language.follows(kAsMesa))) {
      continue;
    }
    if (const std::optional<Overload> exact = exact_overload(context, function, types)) {
      candidates.add({.row = row, .result = exact->result}, exact->parameters);
      return;
    }
  }
  for (const BuiltinRow row : rows) {
    const BuiltinFunction& function = builtin_function(row);
    if (!context.has(function.availability)) {
      continue;
    }
    for_each_viable(context, function, usable_scalars(context, function.family), arguments,
                    [&](const Overload& overload, ScalarType /*scalar*/) {
                      candidates.add({.row = row, .result = overload.result}, overload.parameters);
                    });
  }
}

void add_waived_builtin_candidates(Context& context, Name name, std::span<const ExprId> arguments,
                                   Candidates& candidates) {
  if (!context.language.follows(kAsGlslc)) {
    return;
  }

  for (const BuiltinRow row : rows_named(context, name)) {
    const BuiltinFunction& function = builtin_function(row);
    if (context.has(function.availability) || is_waived(context.language, function.availability)) {
      const Scalars scalars =
          usable_scalars(context, function.family) | waived_scalars(context, function, arguments);
      for_each_viable(context, function, scalars, arguments,
                      [&](const Overload& overload, ScalarType /*scalar*/) {
                        candidates.add({.row = row, .result = overload.result, .is_waived = true},
                                       overload.parameters);
                      });
    }
  }
}

bool report_unavailable_builtin(Context& context, Name name, Span span,
                                std::span<const ExprId> arguments) {
  const Language& language = context.language;
  const bool is_known = is_builtin_function(context, name);
  std::optional<Availability> of_overload;
  std::optional<Availability> of_function;
  for (const BuiltinRow row : rows_named(context, name)) {
    const BuiltinFunction& function = builtin_function(row);
    const bool has_row = context.has(function.availability);
    if (!is_known) {
      keep_nearer(language, function.availability, of_function);
    }
    for_each_viable(context, function, function.family.scalars, arguments,
                    [&](const Overload& /*overload*/, ScalarType scalar) {
                      keep_nearer(language,
                                  has_row ? arithmetic_availability(scalar) : function.availability,
                                  of_overload);
                    });
  }
  const std::optional<Availability> missing = of_overload ? of_overload : of_function;
  if (missing) {
    Report& report = context.error(span, "feature-unavailable"_diag, "{}'{}' {}",
                                   is_known ? "this overload of " : "", context.text(name),
                                   language.explain_absence(*missing));
    language.offer_extensions(*missing, report);
  }
  return missing.has_value();
}

void note_builtin_candidates(Context& context, Name name, std::span<const ExprId> arguments,
                             Report& report) {
  const ArgumentTypes types = types_of(context, arguments);
  const size_t earlier_notes = report.notes.size();
  bool takes_image = false;
  for (const BuiltinRow row : rows_named(context, name)) {
    const BuiltinFunction& function = builtin_function(row);
    if (!context.has(function.availability) || report.notes.size() >= kMaxCandidateNotes) {
      continue;
    }
    takes_image = function.action.kind == ActionKind::Image;
    const TypeId generic = closest_generic(context, function, types);
    if (generic || !is_generic(function)) {
      const Overload overload = instantiate(context, function, generic, types);
      report.note({}, "candidate: {}",
                  describe_signature(context, name, overload.result, overload.parameters));
    }
  }
  if (takes_image && report.notes.size() == earlier_notes && !arguments.empty()) {
    report.note(context.span(arguments[0]), "no overload of '{}' takes '{}' first",
                context.text(name), context.type_name(arguments[0]));
  }
}

std::vector<std::string_view> builtin_function_names(const Context& context) {
  std::vector<std::string_view> names;
  for (const BuiltinRow row : all_builtin_functions()) {
    const BuiltinFunction& function = builtin_function(row);
    if (context.has(function.availability)) {
      names.push_back(function.name.view());
    }
  }
  return names;
}

}  // namespace gliss::glsl
