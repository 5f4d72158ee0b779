// What an editor needs to know of a source and the tree does not keep: where each name is written
// and what it meant there, how far each scope reaches, and what the preprocessor did.
//
// The front end fills an Index only if it is given one. Everything is in the order read, and
// spans are those of the tokens, so one name in a macro's body is met once for each expansion.
#pragma once

#include <cstdint>
#include <vector>

#include "base/id.h"
#include "base/location.h"
#include "base/names.h"
#include "base/source_map.h"
#include "glsl/tree/nodes.h"

namespace gliss::glsl {

struct IndexedMacro;
struct IndexedScope;

// What a name stands for.
struct Entity {
  // Each comment says what `id` and `part` hold.
  enum class Kind : uint8_t {
    // Undeclared, or a built-in constant, of which the tree keeps only the value.
    Unknown,
    // A VariableId.
    Variable,
    // A StructId, and the member's index.
    Member,
    // A FunctionId.
    Function,
    // A StructId, which may be that of a block, a reference type or a subroutine type.
    Struct,
    BuiltinFunction,
    // The TypeId of the result.
    Swizzle,
    // The id of an IndexedMacro, or 0 for a name that a directive finds undefined.
    Macro,
    PredefinedMacro,
    // The id of an IndexedMacro, and the parameter's index.
    MacroParameter,
  };

  static Entity of(VariableId variable) { return {Kind::Variable, variable.index}; }
  static Entity of(FunctionId function) { return {Kind::Function, function.index}; }
  static Entity of(StructId structure) { return {Kind::Struct, structure.index}; }
  static Entity of(StructId owner, uint32_t member) { return {Kind::Member, owner.index, member}; }
  static Entity of(Id<IndexedMacro> macro) { return {Kind::Macro, macro.index}; }

  VariableId variable() const { return {id}; }
  FunctionId function() const { return {id}; }
  StructId structure() const { return {id}; }
  Id<IndexedMacro> macro() const { return {id}; }

  friend bool operator==(Entity, Entity) = default;

  Kind kind = Kind::Unknown;
  uint32_t id = 0;
  uint32_t part = 0;
};

// One token that names something.
struct Occurrence {
  Name name;
  Span span;
  Entity entity;
  bool declares = false;
};

struct IndexedScope {
  Id<IndexedScope> outer;
  Span span;
};

// From `start` to the end of `scope`, the name can be used for the entity.
struct NameBinding {
  Name name;
  Location start;
  Entity entity;
  // Null for the global scope.
  Id<IndexedScope> scope;
};

// A `.` after an expression, whether or not a name follows.
struct Selection {
  Span dot;
  TypeId base;
};

// A call of one of the shader's functions that matched.
struct IndexedCall {
  Span name;
  FunctionId function;
};

struct IndexedMacro {
  Name name;
  Span name_span;
  bool takes_arguments = false;
  std::vector<Name> parameters;
  Span body;
  // Where `#undef` or another definition ends it, if one does.
  Location end;
};

struct IndexedInclude {
  // The name, with its quotes.
  Span span;
  // Null if it was not found.
  FileId file;
};

class Index {
 public:
  // For the preprocessor.
  void define_macro(IndexedMacro macro);
  void undefine_macro(Name name, Span span);
  void use_macro(Name name, Span span, bool is_predefined);

  // For the parser.
  void enter_scope(Location begin);
  void leave_scope(Location end);
  Id<IndexedScope> current_scope() const { return current_scope_; }

  std::vector<Occurrence> occurrences;
  Arena<IndexedScope> scopes;
  std::vector<NameBinding> bindings;
  std::vector<Selection> selections;
  std::vector<IndexedCall> calls;
  Arena<IndexedMacro> macros;
  std::vector<IndexedInclude> includes;
  // The text between the directives of each group that a conditional ruled out.
  std::vector<Span> skipped_groups;
  // The token that the parser was at when a fatal error ended its work.
  Location stopped_at;

 private:
  void end_macro(Name name, Location end);

  NameMap<Id<IndexedMacro>> macros_in_force_;
  Id<IndexedScope> current_scope_;
};

}  // namespace gliss::glsl
