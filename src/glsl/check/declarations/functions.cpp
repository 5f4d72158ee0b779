#include "glsl/check/declarations/functions.h"

#include <algorithm>

#include "base/small_vector.h"
#include "gliss/options.h"
#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/declarations/signatures.h"
#include "glsl/check/declarations/subroutines.h"
#include "glsl/check/identifiers.h"

namespace gliss::glsl {
namespace {

uint64_t hash_signature(Name name, std::span<const TypeId> types) {
  constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  uint64_t hash = name.index;
  for (const TypeId type : types) {
    hash = hash * kMultiplier + type.index;
  }
  return hash;
}

void check_entry_point(Context& context, const Function& function) {
  if (function.result && !context.types[function.result].is(TypeKind::Void)) {
    // GLSL 4.60 section 6.1: nothing passes the entry point a value, or takes one from it.
    context.error(function.span, "entry-point-signature"_diag, "'{}' must return 'void'",
                  context.text(function.name));
  } else if (!function.parameters.empty()) {
    context.error(function.span, "entry-point-signature"_diag, "'{}' cannot have parameters",
                  context.text(function.name));
  }
}

void check_against_builtins(Context& context, const Function& function,
                            std::span<const TypeId> types) {
  if (!context.language.is_es() || function.instruction) {
    return;
  }
  if (context.language.version() >= 300 ? is_builtin_function(context, function.name)
                                        : has_builtin_overload(context, function.name, types)) {
    // ESSL 3.20 section 6.1 forbids both. ESSL 1.00 allows an overload.
    context.error(function.span, "builtin-function-redefined"_diag,
                  "in ESSL, the built-in function '{}' cannot be {}", context.text(function.name),
                  context.language.version() >= 300 ? "redefined or overloaded" : "redefined");
  }
}

// What differs between two declarations of one function, or nothing.
std::string_view find_difference(const Context& context, const Function& first,
                                 const Function& second) {
  constexpr QualifierSet kCompared = {Qualifier::Const, Qualifier::CopyIn, Qualifier::CopyOut};
  const bool compares_precision = context.language.is_es();
  if (first.result != second.result && first.result && second.result) {
    return "result type";
  }
  if (compares_precision && context.language.follows(kDriverRules) &&
      first.result_qualifiers.precision != second.result_qualifiers.precision) {
    return "result precision";
  }
  for (size_t index = 0; index < first.parameters.size; ++index) {
    const Qualifiers& before =
        context.shader[context.shader.variable_lists[first.parameters][index]].qualifiers;
    const Qualifiers& after =
        context.shader[context.shader.variable_lists[second.parameters][index]].qualifiers;
    if ((before.flags & kCompared) != (after.flags & kCompared)) {
      return "parameter qualifiers";
    }
    if (compares_precision && before.precision != after.precision) {
      return "parameter precisions";
    }
  }
  return {};
}

FunctionId redeclare(Context& context, FunctionId id, const Function& later, bool has_body) {
  Function& earlier = context.shader[id];
  const std::string_view name = context.text(later.name);
  if (has_body && (earlier.body || earlier.instruction)) {
    // GLSL 4.60 section 6.1: a function has one body.
    context.error(later.span, "redefinition"_diag, "redefinition of '{}'", name)
        .note(earlier.span, "first defined here");
    return context.shader.functions.add(later);
  }
  if (const std::string_view difference = find_difference(context, earlier, later);
      !difference.empty()) {
    // GLSL 4.60 section 6.1: the parameters' types identify a function, and all else must then
    // match.
    context
        .error(later.span, "function-declarations-differ"_diag,
               "the declarations of '{}' differ in their {}", name, difference)
        .note(earlier.span, "first declared here");
  } else if (!has_body && !earlier.body && context.language.is_es() &&
             context.language.version() == 100) {
    // ESSL 1.00 counts a second prototype as a redeclaration.
    context.error(later.span, "prototype-repeated"_diag,
                  "in ESSL 1.00, '{}' can have only one prototype", name);
  }
  if (has_body) {
    earlier.span = later.span;
    earlier.result = later.result;
    earlier.parameters = later.parameters;
    earlier.result_qualifiers.flags.add(later.result_qualifiers.flags);
  }
  return id;
}

// A prototype inside a function declares the same global function as one outside.
void add_overload(Context& context, FunctionId id) {
  Function& function = context.shader[id];
  const Symbol earlier = context.scopes.find(function.name);
  const Symbol symbol = {.kind = Symbol::Kind::Function, .function = id, .span = function.span};
  function.next_overload = earlier.function;
  if (earlier.kind == Symbol::Kind::Function || earlier.kind == Symbol::Kind::None ||
      earlier.kind == Symbol::Kind::Poisoned) {
    check_not_reserved(context, function.name, function.span, kAsGlslc);
    context.scopes.declare_global(function.name, symbol);
  } else if (earlier.kind == Symbol::Kind::Variable &&
             has_separate_function_names(context.language)) {
    Symbol both = earlier;
    both.function = id;
    context.scopes.declare(function.name, both);
  } else {
    declare_symbol(context, function.name, symbol);
  }
}

}  // namespace

FunctionId declare_function(Context& context, WrittenQualifiers& written,
                            const WrittenFunction& function) {
  const Language& language = context.language;
  if (!context.scopes.is_global() &&
      (language.is_es() || (language.follows(kDriverRules) && language.version() >= 120))) {
    // GLSL 4.60 section 4.2. GLSL 1.10 and glslc allow a local prototype, though not in ESSL.
    context.error(function.declarator.span, "function-not-global"_diag,
                  "a function can be declared only at global scope");
  }
  drop_ignored_qualifiers(context, written, Qualified::Function, Storage::Global,
                          function.declarator.type);
  Function made = make_function(context, written, function);
  if (written.subroutine && written.subroutine->empty()) {
    if (function.has_body) {
      // GLSL 4.60 section 6.1.2: this form declares a type. A function lists its types in
      // parentheses.
      context.error(made.span, "subroutine-type-has-body"_diag,
                    "a subroutine type cannot have a body");
    }
    const FunctionId prototype = context.shader.functions.add(std::move(made));
    declare_subroutine_type(context, prototype);
    return prototype;
  }
  SmallVector<TypeId> types;
  for (const VariableId parameter : context.shader.variable_lists[made.parameters]) {
    types.push_back(context.shader[parameter].type);
  }
  if (const FunctionId earlier = find_function(context, made.name, types)) {
    const FunctionId id = redeclare(context, earlier, made, function.has_body);
    if (written.subroutine) {
      check_subroutine_function(context, written, id);
    }
    return id;
  }
  const bool is_entry_point = context.text(made.name) == context.options.source_entry_point;
  if (is_entry_point) {
    check_entry_point(context, made);
  }
  check_against_builtins(context, made, types);
  const uint64_t hash = hash_signature(made.name, types);
  const FunctionId id = context.shader.functions.add(std::move(made));
  if (std::find(types.begin(), types.end(), TypeId{}) == types.end()) {
    context.body.signatures.emplace(hash, id);
  }
  add_overload(context, id);
  if (written.subroutine) {
    check_subroutine_function(context, written, id);
  }
  if (is_entry_point) {
    context.shader.entry_point = id;
  }
  return id;
}

void begin_body(Context& context, FunctionId function) {
  context.body.function = function;
  context.body.has_returned = false;
  context.shader[function].expressions.first = context.shader.exprs.bound();
  for (const VariableId id : context.shader.parameters(function)) {
    const Variable& parameter = context.shader[id];
    declare_symbol(context, parameter.name,
                   {.kind = Symbol::Kind::Variable, .variable = id, .span = parameter.span});
  }
}

void end_body(Context& context, StmtId body, Span closing_brace) {
  Function& function = context.shader[context.body.function];
  function.body = body;
  function.expressions.size = context.shader.exprs.bound() - function.expressions.first;
  if (!context.body.has_returned && function.result &&
      !context.types[function.result].is(TypeKind::Void)) {
    // As glslc and Mesa: every call would give an undefined value. -Wreturn-type looks at each
    // path.
    context
        .error(function.span, "missing-return"_diag, "'{}' must return '{}', but has no 'return'",
               context.text(function.name), context.type_name(function.result))
        .note(closing_brace, "the function ends here");
  }
  context.body.function = {};
}

FunctionId find_function(const Context& context, Name name,
                         std::span<const TypeId> parameter_types) {
  const auto [first, last] =
      context.body.signatures.equal_range(hash_signature(name, parameter_types));
  for (auto entry = first; entry != last; ++entry) {
    const std::span<const VariableId> parameters = context.shader.parameters(entry->second);
    if (context.shader[entry->second].name == name &&
        std::equal(parameters.begin(), parameters.end(), parameter_types.begin(),
                   parameter_types.end(), [&](VariableId parameter, TypeId type) {
                     return context.shader[parameter].type == type;
                   })) {
      return entry->second;
    }
  }
  return {};
}

void record_call(Context& context, FunctionId callee, Span span) {
  std::vector<Function::CallSite>& calls = context.body.function
                                               ? context.shader[context.body.function].calls
                                               : context.body.initializer_calls;
  if (calls.empty() || calls.back().callee != callee) {
    calls.push_back({callee, span});
  }
}

}  // namespace gliss::glsl
