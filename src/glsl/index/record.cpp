#include "glsl/index/record.h"

#include <algorithm>
#include <optional>

#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/index/index.h"

namespace gliss::glsl {
namespace {

Entity entity_of(const Context& context, const Symbol& symbol) {
  const Types& types = context.types;
  switch (symbol.kind) {
    case Symbol::Kind::Variable:
      return Entity::of(symbol.variable);
    case Symbol::Kind::BlockMember:
      return Entity::of(types[context.shader[symbol.variable].type].structure, symbol.member);
    case Symbol::Kind::Function:
      return Entity::of(symbol.function);
    case Symbol::Kind::Type:
      return Entity::of(types[symbol.type].structure);
    default:
      return {};
  }
}

// For a call that is still being typed, the overload that its author most likely means.
FunctionId likeliest_overload(const Shader& shader, FunctionId latest, size_t argument_count) {
  for (FunctionId id = latest; id; id = shader[id].next_overload) {
    if (shader[id].parameters.size == argument_count) {
      return id;
    }
  }
  return latest;
}

}  // namespace

void index_use(Context& context, Name name, Span span) {
  context.index->occurrences.push_back({name, span, entity_of(context, context.scopes.find(name))});
}

void index_redeclaration(Context& context, Name name, Span span) {
  index_use(context, name, span);
  context.index->occurrences.back().declares = true;
}

void index_binding(Context& context, Name name, const Symbol& symbol) {
  Index& index = *context.index;
  index.bindings.push_back(
      {name, symbol.span.begin, entity_of(context, symbol), index.current_scope()});
}

void index_function(Context& context, FunctionId function, Span span) {
  const Name name = context.shader[function].name;
  // The prototype of a subroutine type only describes that type.
  if (context.scopes.find(name).kind != Symbol::Kind::Type) {
    context.index->occurrences.push_back({name, span, Entity::of(function), true});
    context.index->bindings.push_back({name, span.begin, Entity::of(function), {}});
  }
}

void index_call(Context& context, Name name, Span span, size_t argument_count, ExprId call) {
  const Shader& shader = context.shader;
  const Symbol symbol = context.scopes.find(name);
  Entity callee = entity_of(context, symbol);
  if (shader[call].kind == ExprKind::Call && shader[shader[call].function()].name == name) {
    callee = Entity::of(shader[call].function());
    context.index->calls.push_back({span, shader[call].function()});
  } else if (!call && symbol.function) {
    callee = Entity::of(likeliest_overload(shader, symbol.function, argument_count));
  } else if (call || (!symbol.variable && is_builtin_function(context, name))) {
    callee = {Entity::Kind::BuiltinFunction};
  }
  context.index->occurrences.push_back({name, span, callee});
}

void index_field(Context& context, ExprId base, Name name, Span span, ExprId result) {
  const StructId owner = context.shader.type_of(base).structure;
  Entity field;
  if (const std::optional<uint32_t> member =
          owner ? context.types.find_member(owner, name) : std::nullopt) {
    field = Entity::of(owner, *member);
  } else if (result) {
    field = {Entity::Kind::Swizzle, context.shader[result].type.index};
  }
  context.index->occurrences.push_back({name, span, field});
}

Name declared_name(const Shader& shader, const Index& index, VariableId variable) {
  if (std::ranges::count(shader.subroutines.uniforms, variable, &SubroutineUniform::variable) ==
      0) {
    return shader[variable].name;
  }
  const auto binding =
      std::ranges::find(index.bindings, Entity::of(variable), &NameBinding::entity);
  return binding != index.bindings.end() ? binding->name : Name{};
}

void index_declarations(const Shader& shader, Index& index) {
  const auto declare = [&](Name name, Span span, Entity entity) {
    // A built-in has the span of its first use, which declares nothing.
    if (name && span.begin && !shader.names[name].starts_with("gl_")) {
      index.occurrences.push_back({name, span, entity, true});
    }
  };
  for (const VariableId id : shader.variables.ids()) {
    declare(declared_name(shader, index, id), shader[id].span, Entity::of(id));
  }
  for (const StructId id : shader.types.struct_ids()) {
    const Struct& structure = shader.types[id];
    declare(structure.name, structure.span, Entity::of(id));
    // The members of built-in structs are written nowhere.
    if (!shader.names[structure.name].starts_with("gl_")) {
      uint32_t number = 0;
      for (const Member& member : structure.members) {
        declare(member.name, member.span, Entity::of(id, number++));
      }
    }
  }
}

}  // namespace gliss::glsl
