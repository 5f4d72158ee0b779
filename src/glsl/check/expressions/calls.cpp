#include "glsl/check/expressions/calls.h"

#include <algorithm>
#include <string>

#include "base/small_vector.h"
#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/declarations/functions.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/subroutines.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/overloads.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/suggestions.h"
#include "glsl/check/undeclared.h"

namespace gliss::glsl {
namespace {

constexpr size_t kMaxCandidateNotes = 8;

using Parameters = SmallVector<Parameter>;

Passing passing_of(const Qualifiers& qualifiers) {
  if (qualifiers.has(Qualifier::SpirvByReference)) {
    return Passing::Reference;
  }
  if (!qualifiers.has(Qualifier::CopyOut)) {
    return Passing::In;
  }
  return qualifiers.has(Qualifier::CopyIn) ? Passing::InOut : Passing::Out;
}

// A variadic function takes its further arguments as they are.
Parameters parameters_of(const Context& context, FunctionId function,
                         std::span<const ExprId> arguments) {
  Parameters parameters;
  for (const VariableId parameter : context.shader.parameters(function)) {
    const Variable& variable = context.shader[parameter];
    parameters.push_back({variable.type, passing_of(variable.qualifiers)});
  }
  while (context.shader[function].is_variadic && parameters.size() < arguments.size()) {
    parameters.push_back({context.shader[arguments[parameters.size()]].type});
  }
  return parameters;
}

void add_function(const Context& context, FunctionId function, std::span<const ExprId> arguments,
                  Candidates& candidates) {
  candidates.add({.function = function, .result = context.shader[function].result},
                 parameters_of(context, function, arguments));
}

// In GLSL 1.10 and 1.20 a declaration hides every built-in of its name.
bool hides_builtins(const Language& language) {
  return !language.is_es() && language.version() < 130;
}

void gather_candidates(Context& context, Name name, FunctionId first,
                       std::span<const ExprId> arguments, Candidates& candidates) {
  if (first) {
    SmallVector<TypeId> types;
    for (const ExprId argument : arguments) {
      types.push_back(context.shader[argument].type);
    }
    if (const FunctionId exact = find_function(context, name, types)) {
      add_function(context, exact, arguments, candidates);
      return;
    }
    for (const FunctionId function : context.body.overloads.find(context.shader, first, types)) {
      add_function(context, function, arguments, candidates);
    }
  }
  if (!first || !hides_builtins(context.language)) {
    add_builtin_candidates(context, name, arguments, candidates);
  }
}

std::string describe_call(const Context& context, Name name, std::span<const ExprId> arguments) {
  constexpr size_t kLongestList = 200;
  std::string list;
  for (const ExprId argument : arguments) {
    if (list.size() > kLongestList) {
      list += ", ...";
      break;
    }
    list += (list.empty() ? "" : ", ") + context.type_name(argument);
  }
  return format("{}({})", context.text(name), list);
}

void note_candidate(const Context& context, Name name, const Candidate& candidate,
                    std::span<const Parameter> parameters, Report& report) {
  report.note(context.shader[candidate.function].span, "candidate: {}",
              describe_signature(context, name, candidate.result, parameters));
}

void report_undeclared(Context& context, const Callee& callee) {
  Suggestion suggestion(context.text(callee.name));
  for (const FunctionId function : context.shader.functions.ids()) {
    suggestion.consider(context.text(context.shader[function].name));
  }
  for (const std::string_view builtin : builtin_function_names(context)) {
    suggestion.consider(builtin);
  }
  // GLSL 4.60 section 6.1: a function is declared before it is called.
  report_undeclared_name(context, callee.name, callee.name_span, "undeclared-function"_diag,
                         "undeclared function", suggestion);
}

void report_no_match(Context& context, const Callee& callee, FunctionId first,
                     std::span<const ExprId> arguments) {
  Candidates candidates;
  for (FunctionId function = first; function; function = context.shader[function].next_overload) {
    add_function(context, function, arguments, candidates);
  }
  // A function with a faulty parameter might have matched.
  for (const Candidate& candidate : candidates.all()) {
    const std::span<const Parameter> parameters = candidates.parameters(candidate);
    if (std::any_of(parameters.begin(), parameters.end(),
                    [](Parameter each) { return !each.type; })) {
      return;
    }
  }
  if (!first && report_unavailable_builtin(context, callee.name, callee.name_span, arguments)) {
    return;
  }
  if (!first && !is_builtin_function(context, callee.name)) {
    report_undeclared(context, callee);
    return;
  }
  // GLSL 4.60 section 6.1: each argument must match its parameter, or convert.
  Report& report = context.error(callee.name_span, "no-matching-function"_diag,
                                 "no matching function for call to '{}'",
                                 describe_call(context, callee.name, arguments));
  for (const Candidate& candidate : candidates.all()) {
    if (report.notes.size() < kMaxCandidateNotes) {
      note_candidate(context, callee.name, candidate, candidates.parameters(candidate), report);
    }
  }
  note_builtin_candidates(context, callee.name, arguments, report);
}

ExprId pass_argument(Context& context, Parameter parameter, ExprId argument) {
  switch (parameter.passing) {
    case Passing::In:
      check_read(context, argument);
      return try_convert(context, argument, parameter.type);
    case Passing::InOut:
      check_read(context, argument);
      [[fallthrough]];
    case Passing::Out:
      return check_write(context, argument, "pass the result of an output parameter to") ? argument
                                                                                         : ExprId{};
    case Passing::Reference:
      break;
  }
  return argument;
}

// Looks through the operations that only hand on their last operand.
bool is_constructor_result(const Shader& shader, ExprId expr) {
  while (shader[expr].kind == ExprKind::NonUniform || shader[expr].op == Operator::Comma) {
    expr = shader.operands(expr).back();
  }
  return shader[expr].kind == ExprKind::Construct;
}

bool check_argument_format(Context& context, const Variable& parameter, ExprId argument) {
  const spirv::ImageFormat wanted = context.types[parameter.qualifiers.layout].format;
  const spirv::ImageFormat given = image_format(context, argument);
  // A parameter without a format has that of its own argument.
  const bool is_forwarded = given == spirv::ImageFormat::Unknown &&
                            access_path(context, argument).storage == Storage::Parameter;
  if (wanted == spirv::ImageFormat::Unknown || wanted == given || is_forwarded) {
    return true;
  }
  // The format is part of an image's type in SPIR-V, and says how the callee reads its texels.
  context
      .error(context.span(argument), "image-argument-format"_diag,
             "the image must have the format that its parameter has")
      .note(parameter.span, "the parameter is declared here");
  return false;
}

// GLSL 4.60 section 4.10: an image may lose only `restrict` on its way into a function.
bool check_user_argument(Context& context, const Variable& parameter, ExprId argument) {
  const Expr& value = context.shader[argument];
  const Type& type = context.types[context.types.without_arrays(value.type)];
  // GL_EXT_spirv_intrinsics: the value itself becomes a word of the instruction.
  if (parameter.qualifiers.has(Qualifier::SpirvLiteral) && value.constness != Constness::Folded) {
    context.error(value.span, "spirv-literal-not-constant"_diag,
                  "a 'spirv_literal' argument must be a constant");
    return false;
  }
  // As glslc. SPIR-V wants an OpSampledImage to be used in the block that makes it.
  if (type.is(TypeKind::CombinedSampler) && is_constructor_result(context.shader, argument)) {
    context.error(value.span, "constructed-sampler-passed"_diag,
                  "a constructed sampler can be passed only to a built-in function");
    return false;
  }
  // GL_EXT_structured_descriptor_heap: the struct has a layout only where it lies.
  if (type.is(TypeKind::Struct) && type.has(Trait::Opaque) &&
      is_heap(access_path(context, argument).storage)) {
    context.error(value.span, "heap-struct-passed"_diag,
                  "a struct with descriptors cannot be passed out of its heap");
    return false;
  }
  if ((!type.is(TypeKind::Image) && !type.is(TypeKind::Tensor)) ||
      parameter.qualifiers.has(Qualifier::CopyOut)) {
    return true;
  }
  // GL_ARB_shader_image_load_store did not yet have that exception.
  const bool keeps_restrict =
      context.language.follows(Rules::OpenGL) && !context.has(since(420, 310));
  const QualifierSet lost = (access_path(context, argument).qualifiers & kMemoryQualifiers) -
                            parameter.qualifiers.flags -
                            (keeps_restrict ? QualifierSet{} : Qualifier::Restrict);
  if (!lost.empty()) {
    context
        .error(value.span, "memory-qualifier-dropped"_diag,
               "the argument is '{}', so the parameter must be too", spelling(*lost.begin()))
        .note(parameter.span, "the parameter is declared here");
  }
  return lost.empty() && check_argument_format(context, parameter, argument);
}

ExprId make_user_call(Context& context, FunctionId function, Span span,
                      std::span<const ExprId> arguments) {
  const std::span<const VariableId> parameters = context.shader.parameters(function);
  for (size_t index = 0; index < parameters.size(); ++index) {
    const Variable& parameter = context.shader[parameters[index]];
    if (!context.shader[function].instruction ||
        parameter.qualifiers.has(Qualifier::SpirvLiteral)) {
      if (!check_user_argument(context, parameter, arguments[index])) {
        return {};
      }
    }
    if (parameter.qualifiers.has(Qualifier::SpirvByReference)) {
      if (const VariableId variable = access_path(context, arguments[index]).variable) {
        context.shader[variable].uses.add({Use::Read, Use::Written});
      }
    }
  }
  record_call(context, function, span);
  const Function& callee = context.shader[function];
  if (!callee.result) {
    return {};
  }
  Expr node = {.kind = ExprKind::Call,
               .precision = callee.result_qualifiers.precision,
               .flags = ExprFlag::SideEffects,
               .type = callee.result,
               .span = span,
               .payload = function.index};
  const ExprId call = make_expr(context, node, arguments);
  if (callee.result_qualifiers.has(Qualifier::NonUniform)) {
    context.shader[call].flags.add(ExprFlag::NonUniform);
  } else {
    context.shader[call].flags.remove(ExprFlag::NonUniform);
  }
  return call;
}

}  // namespace

ExprId make_call(Context& context, const Callee& callee, std::span<const ExprId> arguments) {
  const Symbol symbol = context.scopes.find(callee.name);
  if (symbol.kind == Symbol::Kind::Poisoned && !is_builtin_function(context, callee.name)) {
    return {};
  }
  // GLSL 4.60 section 4.2: variables and functions share their names, and the inner one hides.
  if ((symbol.kind == Symbol::Kind::Variable || symbol.kind == Symbol::Kind::BlockMember) &&
      !(has_separate_function_names(context.language) &&
        (symbol.function || is_builtin_function(context, callee.name)))) {
    context
        .error(callee.name_span, "variable-called"_diag, "'{}' is a variable here, not a function",
               context.text(callee.name))
        .note(symbol.span, "declared here");
    return {};
  }
  if (std::find(arguments.begin(), arguments.end(), ExprId{}) != arguments.end()) {
    if (!symbol.function && !is_builtin_function(context, callee.name) &&
        !report_unavailable_builtin(context, callee.name, callee.name_span, {})) {
      report_undeclared(context, callee);
    }
    return {};
  }
  Candidates candidates;
  gather_candidates(context, callee.name, symbol.function, arguments, candidates);
  Resolution resolution = resolve_overload(context, candidates, arguments);
  if (resolution.best == nullptr) {
    add_waived_builtin_candidates(context, callee.name, arguments, candidates);
    resolution = resolve_overload(context, candidates, arguments);
  }
  if (resolution.best == nullptr) {
    report_no_match(context, callee, symbol.function, arguments);
    return {};
  }
  const Candidate& chosen = *resolution.best;
  // GLSL 4.60 section 6.1: one overload must be better than every other.
  if (resolution.rival != nullptr) {
    Report& report =
        context.error(callee.name_span, "ambiguous-call"_diag, "the call to '{}' is ambiguous",
                      describe_call(context, callee.name, arguments));
    note_candidate(context, callee.name, chosen, candidates.parameters(chosen), report);
    note_candidate(context, callee.name, *resolution.rival,
                   candidates.parameters(*resolution.rival), report);
    return {};
  }
  SmallVector<ExprId> passed;
  for (const Parameter parameter : candidates.parameters(chosen)) {
    passed.push_back(pass_argument(context, parameter, arguments[passed.size()]));
    if (!passed.back()) {
      return {};
    }
  }
  if (chosen.function) {
    return make_user_call(context, chosen.function, callee.span, passed);
  }
  const ExprId call = make_builtin_call(context, chosen, callee.span, passed);
  // GLSL 1.10 has no calls in constant expressions.
  if (call && context.language.version() == 110) {
    context.shader[call].constness = Constness::Runtime;
  }
  return call;
}

ExprId make_subroutine_call(Context& context, ExprId subroutine, Span span,
                            std::span<const ExprId> arguments) {
  const FunctionId prototype = subroutine_prototype(context, context.shader[subroutine].type);
  const Parameters parameters = parameters_of(context, prototype, arguments);
  if (std::find(arguments.begin(), arguments.end(), ExprId{}) != arguments.end()) {
    return {};
  }
  // GLSL 4.60 section 6.1.2: a subroutine variable is called like a function of its type.
  if (context.shader.type_of(subroutine).is(TypeKind::Array) ||
      !is_viable(context, parameters, arguments)) {
    return context.fail(span, "subroutine-call-mismatch"_diag,
                        "a subroutine of type '{}' cannot be called this way",
                        context.type_name(subroutine));
  }
  SmallVector<ExprId> passed;
  passed.push_back(subroutine);
  for (size_t index = 0; index < arguments.size(); ++index) {
    passed.push_back(pass_argument(context, parameters[index], arguments[index]));
    if (!passed.back()) {
      return {};
    }
  }
  check_read(context, subroutine);
  return make_user_call(context, subroutine_dispatcher(context, context.shader[subroutine].type),
                        span, passed);
}

}  // namespace gliss::glsl
