#include "glsl/check/scopes.h"

namespace gliss::glsl {

void Scopes::leave() {
  for (; hidden_.size() > marks_.back(); hidden_.pop_back()) {
    innermost_[hidden_.back().name] = hidden_.back().binding;
  }
  marks_.pop_back();
}

bool Scopes::is_in_current_scope(Name name) const {
  const Id<Binding> binding = innermost_.get(name);
  return binding && bindings_[binding].depth == marks_.size() &&
         bindings_[binding].symbol.kind != Symbol::Kind::Poisoned;
}

void Scopes::declare(Name name, const Symbol& symbol) {
  if (!is_global()) {
    hidden_.push_back({name, innermost_.get(name)});
  }
  innermost_[name] = bindings_.add({symbol, static_cast<uint32_t>(marks_.size())});
}

void Scopes::declare_global(Name name, const Symbol& symbol) {
  innermost_[name] = bindings_.add({symbol, 0});
}

}  // namespace gliss::glsl
