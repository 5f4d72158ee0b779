#include "glsl/index/index.h"

#include <utility>

namespace gliss::glsl {

void Index::define_macro(IndexedMacro macro) {
  const Name name = macro.name;
  const Span span = macro.name_span;
  end_macro(name, span.begin);
  const Id<IndexedMacro> id = macros.add(std::move(macro));
  macros_in_force_[name] = id;
  occurrences.push_back({name, span, Entity::of(id), true});
}

void Index::undefine_macro(Name name, Span span) {
  use_macro(name, span, false);
  end_macro(name, span.begin);
}

void Index::end_macro(Name name, Location end) {
  if (const Id<IndexedMacro> id = std::exchange(macros_in_force_[name], {})) {
    macros[id].end = end;
  }
}

void Index::use_macro(Name name, Span span, bool is_predefined) {
  occurrences.push_back({name, span,
                         is_predefined ? Entity{Entity::Kind::PredefinedMacro}
                                       : Entity::of(macros_in_force_.get(name))});
}

void Index::enter_scope(Location begin) {
  current_scope_ = scopes.add({current_scope_, {begin, {}}});
}

void Index::leave_scope(Location end) {
  scopes[current_scope_].span.end = end;
  current_scope_ = scopes[current_scope_].outer;
}

}  // namespace gliss::glsl
