#include "glsl/check/declarations/subroutine_dispatch.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "gliss/names.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/identifiers.h"

namespace gliss::glsl {
namespace {

// GL_MAX_SUBROUTINES, as every OpenGL has it.
constexpr uint32_t kMaxSubroutines = 256;

// Null unless the type is a subroutine type or an array of one. No other struct is empty.
Name subroutine_type_name(const Types& types, TypeId type) {
  const Type& element = types[types.without_arrays(type)];
  return element.is(TypeKind::Struct) && !types[element.structure].is_block &&
                 types[element.structure].members.empty()
             ? types[element.structure].name
             : Name{};
}

// Recurses for each dimension of an array.
TypeId as_indices(Types& types, TypeId type) {
  const Type shape = types[type];
  return shape.is(TypeKind::Array) ? types.array(as_indices(types, shape.element), shape.length)
                                   : types.scalar(ScalarType::Uint);
}

// A function may be declared more than once, and then any declaration may have the index.
void drop_repeated_subroutines(std::vector<Subroutine>& functions) {
  std::vector<Subroutine> kept;
  std::map<uint32_t, size_t> places;
  for (Subroutine& each : functions) {
    const auto [place, is_new] = places.try_emplace(each.function.index, kept.size());
    if (is_new) {
      kept.push_back(std::move(each));
    } else if (each.index) {
      kept[place->second].index = each.index;
    }
  }
  functions = std::move(kept);
}

// Those without an index take the lowest that are free, in order of declaration.
void number_subroutines(Context& context) {
  std::vector<Subroutine>& functions = context.shader.subroutines.functions;
  std::map<uint32_t, Span> taken;
  for (const Subroutine& each : functions) {
    const Span span = context.shader[each.function].span;
    if (each.index && !taken.try_emplace(*each.index, span).second) {
      // GLSL 4.60 section 4.4.4: an index picks one function.
      context
          .error_in(Phase::Link, span, "subroutine-index-reused"_diag,
                    "subroutine index {} is already used", *each.index)
          .note(taken[*each.index], "used here");
    }
  }
  uint32_t next = 0;
  for (Subroutine& each : functions) {
    while (!each.index) {
      each.index = taken.contains(next) ? std::nullopt : std::optional(next);
      ++next;
    }
    if (*each.index >= kMaxSubroutines) {
      // The same section: an index is below the number of subroutines that a stage can have.
      context.error_in(Phase::Link, context.shader[each.function].span,
                       "subroutine-index-range"_diag, "a subroutine's index can be at most {}",
                       kMaxSubroutines - 1);
    }
  }
}

void check_subroutine_locations(Context& context) {
  const Shader& shader = context.shader;
  // The end of each run of locations, and its uniform, by its start.
  std::multimap<uint64_t, std::pair<uint64_t, Span>> runs;
  for (const SubroutineUniform& uniform : shader.subroutines.uniforms) {
    const Variable& variable = shader[uniform.variable];
    if (const Layout::Number first = shader.layout_of(uniform.variable).location) {
      runs.insert({*first, {*first + shader.types.element_count(variable.type), variable.span}});
    }
  }
  uint64_t end = 0;
  for (const auto& [first, run] : runs) {
    if (first < end) {
      // GLSL 4.60 section 4.4.3: a stage's subroutine uniforms have locations of their own.
      context.error_in(Phase::Link, run.second, "location-overlap"_diag,
                       "location {} is already used", first);
    }
    end = std::max(end, run.first);
  }
}

// Each stage has subroutine uniforms of its own, but all stages share the default block. So the new
// name has the stage in it.
void retype_subroutine_uniforms(Context& context) {
  Shader& shader = context.shader;
  Types& types = context.types;
  for (const StructId id : types.struct_ids()) {
    for (const Member& member : types[id].members) {
      if (subroutine_type_name(types, member.type)) {
        // GLSL 4.60 section 6.1.2: only the API sets such a variable.
        context.error(member.span, "subroutine-variable"_diag,
                      "a subroutine variable needs 'subroutine uniform' and a subroutine type");
      }
    }
  }
  for (const VariableId id : shader.globals) {
    if (const Name type = subroutine_type_name(types, shader[id].type)) {
      shader.subroutines.uniforms.push_back({id, type});
      if (shader.subroutines.of_type(type).empty()) {
        // As Mesa: the API could give the uniform no value.
        context.error_in(Phase::Link, shader[id].span, "subroutine-type-without-function"_diag,
                         "no subroutine has the type of '{}'", context.text(shader[id].name));
      }
      shader[id].name = shader.names.intern(format(
          "gl_Subroutine.{}.{}", stage_extension(context.stage()), context.text(shader[id].name)));
    }
  }
  for (const VariableId id : shader.variables.ids()) {
    if (subroutine_type_name(types, shader[id].type)) {
      shader[id].type = as_indices(types, shader[id].type);
    }
  }
  for (const FunctionId id : shader.functions.ids()) {
    if (subroutine_type_name(types, shader[id].result)) {
      shader[id].result = as_indices(types, shader[id].result);
    }
  }
  for (const ExprId id : shader.exprs.ids()) {
    if (subroutine_type_name(types, shader[id].type)) {
      shader[id].type = as_indices(types, shader[id].type);
    }
  }
}

// `return callee(parameters...);`
StmtId make_forwarding_return(Context& context, FunctionId dispatcher, FunctionId callee) {
  Shader& shader = context.shader;
  const Span span = shader[dispatcher].span;
  std::vector<ExprId> arguments;
  for (const VariableId parameter : shader.parameters(dispatcher).subspan(1)) {
    arguments.push_back(use_variable(context, parameter, span));
    shader[parameter].uses.add(shader[parameter].qualifiers.has(Qualifier::CopyOut) ? Use::Written
                                                                                    : Use::Read);
  }
  shader[dispatcher].calls.push_back({callee, shader[callee].span});
  const ExprId call = make_expr(context,
                                {.kind = ExprKind::Call,
                                 .flags = ExprFlag::SideEffects,
                                 .type = shader[callee].result,
                                 .span = span,
                                 .payload = callee.index},
                                arguments);
  return shader.stmts.add({.kind = StmtKind::Return, .span = span, .expr = call});
}

// `switch (uniform) { case 1: return second(...); ... } return first(...);`, so that a uniform that
// the host has not set still picks a function of its type, as in OpenGL.
void define_dispatcher(Context& context, const SubroutineType& type) {
  Shader& shader = context.shader;
  const Span span = shader[type.dispatcher].span;
  const uint32_t first_expression = shader.exprs.bound();
  const std::vector<Subroutine> choices = shader.subroutines.of_type(type.name);
  StmtId cases;
  for (size_t index = choices.size(); index-- > 1;) {
    const StmtId call = make_forwarding_return(context, type.dispatcher, choices[index].function);
    shader[call].next = cases;
    const ExprId label = make_uint(context, *choices[index].index, span);
    cases = shader.stmts.add({.kind = StmtKind::Case, .span = span, .expr = label, .next = call});
  }
  StmtId first = choices.empty()
                     ? StmtId{}
                     : make_forwarding_return(context, type.dispatcher, choices[0].function);
  if (cases) {
    const VariableId uniform = shader.parameters(type.dispatcher)[0];
    const ExprId selector = use_variable(context, uniform, span);
    shader[uniform].uses.add(Use::Read);
    first = shader.stmts.add(
        {.kind = StmtKind::Switch, .span = span, .expr = selector, .body = cases, .next = first});
  }
  Function& dispatcher = shader[type.dispatcher];
  dispatcher.body = shader.stmts.add({.kind = StmtKind::Block, .span = span, .body = first});
  dispatcher.expressions = {first_expression, shader.exprs.bound() - first_expression};
}

}  // namespace

void finish_subroutines(Context& context) {
  Subroutines& subroutines = context.shader.subroutines;
  drop_repeated_subroutines(subroutines.functions);
  number_subroutines(context);
  retype_subroutine_uniforms(context);
  check_subroutine_locations(context);
  for (const SubroutineType& type : subroutines.types) {
    // Each file that declares the type has listed it.
    if (!context.shader[type.dispatcher].body) {
      define_dispatcher(context, type);
    }
  }
}

}  // namespace gliss::glsl
