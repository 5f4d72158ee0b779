// What each name means at the current point of the source.
#pragma once

#include <cstdint>
#include <vector>

#include "base/names.h"
#include "glsl/tree/nodes.h"

namespace gliss::glsl {

struct Symbol {
  enum class Kind : uint8_t {
    None,
    Variable,
    // A member of a block that has no instance name.
    BlockMember,
    // The first of its overloads.
    Function,
    Type,
    // Reserved at global scope, but names nothing that can be used.
    BlockName,
    // Already reported as undeclared.
    Poisoned,
  };

  Kind kind = Kind::None;
  VariableId variable;
  uint32_t member = 0;
  FunctionId function;
  TypeId type;
  Span span;
};

class Scopes {
 public:
  void enter() { marks_.push_back(hidden_.size()); }
  void leave();
  bool is_global() const { return marks_.empty(); }

  Symbol find(Name name) const { return bindings_[innermost_.get(name)].symbol; }
  bool is_in_current_scope(Name name) const;

  // Hides, or replaces, what the name meant before.
  void declare(Name name, const Symbol& symbol);
  // For built-ins, which enter the global scope on first use. The name must mean nothing yet.
  void declare_global(Name name, const Symbol& symbol);

 private:
  struct Binding {
    Symbol symbol;
    uint32_t depth = 0;
  };
  struct Hidden {
    Name name;
    Id<Binding> binding;
  };

  Arena<Binding> bindings_;
  NameMap<Id<Binding>> innermost_;
  std::vector<Hidden> hidden_;
  std::vector<size_t> marks_;
};

}  // namespace gliss::glsl
