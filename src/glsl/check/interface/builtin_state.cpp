#include "glsl/check/interface/builtin_state.h"

#include <algorithm>

#include "glsl/types/type_keywords.h"

namespace gliss::glsl {

TypeId state_struct_type(Context& context, const StateStruct& row) {
  Names& names = context.shader.names;
  Types& types = context.types;
  const Name name = names.intern_in_place(row.name.view());
  for (const StructId known : types.struct_ids()) {
    if (types[known].name == name) {
      return types.struct_type(known);
    }
  }
  const StructId structure = types.add_struct({.name = name});
  TypeId type;
  for (std::string_view rest = row.members.view(); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(word.size() + 1);
    if (const std::optional<TypeKeyword> keyword = find_type_keyword(word)) {
      type = make_type(types, *keyword);
    } else {
      types.add_member(structure, {.name = names.intern_in_place(word),
                                   .type = type,
                                   .qualifiers = {.precision = Precision::High}});
    }
  }
  return types.struct_type(structure);
}

bool declare_state_uniform(Context& context, Name name, Span span) {
  const StateUniform* row = find_state_uniform(context.text(name), context.shader.names.hash(name));
  if (row == nullptr || !context.has(row->availability)) {
    return false;
  }
  Variable variable = {
      .name = name, .span = span, .qualifiers = {.storage = Storage::Uniform}, .is_builtin = true};
  if (const StateStruct* structure = find_state_struct(row->type.view())) {
    variable.type = state_struct_type(context, *structure);
  } else {
    variable.type = make_type(context.types, *find_type_keyword(row->type.view()));
    variable.qualifiers.precision = Precision::High;
  }
  if (row->length) {
    const int32_t length = std::max(context.language.limits()[*row->length], 1);
    variable.type = context.types.array(variable.type, {static_cast<uint32_t>(length)});
  }
  const VariableId id = context.shader.variables.add(variable);
  context.scopes.declare_global(name, {.kind = Symbol::Kind::Variable, .variable = id});
  context.shader.globals.push_back(id);
  return true;
}

}  // namespace gliss::glsl
