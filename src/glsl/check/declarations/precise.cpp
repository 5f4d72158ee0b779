#include "glsl/check/declarations/precise.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "glsl/builtins/functions.h"
#include "glsl/builtins/image_access.h"

namespace gliss::glsl {
namespace {

// A variable, or a member of one at any depth. The elements of an array are one object, and so are
// all the blocks of one reference type.
struct Object {
  Id<Object> parent;
  std::vector<Id<Object>> members;
  // The initialisers, assignments and calls that write exactly this object.
  std::vector<ExprId> writers;
  bool is_declared_precise = false;
  bool is_read_whole = false;
  bool has_precise_writers = false;
};

using ObjectId = Id<Object>;

bool is_access(ExprKind kind) {
  return kind == ExprKind::Variable || kind == ExprKind::Member || kind == ExprKind::Index ||
         kind == ExprKind::Swizzle;
}

bool declares_precise(const Shader& shader) {
  for (const VariableId id : shader.variables.ids()) {
    if (shader[id].qualifiers.has(Qualifier::Precise)) {
      return true;
    }
  }
  for (const FunctionId id : shader.functions.ids()) {
    if (shader[id].result_qualifiers.has(Qualifier::Precise)) {
      return true;
    }
  }
  for (const StructId id : shader.types.struct_ids()) {
    for (const Member& member : shader.types[id].members) {
      if (member.qualifiers.has(Qualifier::Precise)) {
        return true;
      }
    }
  }
  return false;
}

// Whether a call of a built-in function writes the argument.
bool is_builtin_output(const Shader& shader, ExprId call, size_t index) {
  const BuiltinFunction& function = builtin_function(shader[call].payload);
  const Type& first = shader.type_of(shader.operand(call, 0));
  if (function.action.kind != ActionKind::Image) {
    const Role role = argument_role(function.signature, index, first);
    return role == Role::Out || role == Role::InOut || role == Role::Atomic ||
           role == Role::Destination;
  }
  return index > 0 &&
         image_signature(function.action.image, first, shader.type_of(shader.operand(call, 1)))
                 .parameters[index - 1]
                 .meaning == ImageArgument::TexelOut;
}

// Propagates within one function. The global initialisers count as part of the entry point.
class Propagation {
 public:
  explicit Propagation(Shader& shader) : shader_(shader) {}

  void add_initializer(VariableId variable) {
    if (const ExprId initializer = shader_[variable].initializer) {
      add_writer(object_of(variable), shader_[variable].type, initializer);
      add_writers_in(initializer);
    }
  }

  void add_body(const Function& function) {
    std::vector<StmtId> pending = {function.body};
    while (!pending.empty()) {
      const Stmt& stmt = shader_[pending.back()];
      pending.pop_back();
      for (const StmtId inner : {stmt.body, stmt.otherwise, stmt.next}) {
        if (inner) {
          pending.push_back(inner);
        }
      }
      add_writers_in(stmt.expr);
      add_writers_in(stmt.step);
      if (stmt.kind == StmtKind::Declare) {
        add_initializer(stmt.variable);
      } else if (stmt.kind == StmtKind::Return && stmt.expr &&
                 function.result_qualifiers.has(Qualifier::Precise)) {
        feeding_.push_back(stmt.expr);
      }
    }
  }

  void run() {
    while (!feeding_.empty()) {
      const ExprId id = feeding_.back();
      feeding_.pop_back();
      if (!shader_[id].flags.has(ExprFlag::Precise)) {
        shader_[id].flags.add(ExprFlag::Precise);
        follow_operands(id);
      }
    }
  }

 private:
  // Roots have no parent, and are told apart by these tags in its place.
  static constexpr uint32_t kVariableRoot = UINT32_MAX;
  static constexpr uint32_t kReferenceRoot = UINT32_MAX - 1;

  ObjectId find_object(uint32_t scope, uint32_t index, ObjectId parent, bool is_precise) {
    ObjectId& id = object_ids_[uint64_t{scope} << 32U | index];
    if (!id) {
      id = objects_.add({});
      objects_[id].parent = parent;
      objects_[id].is_declared_precise = is_precise || objects_[parent].is_declared_precise;
      if (parent) {
        objects_[parent].members.push_back(id);
      }
    }
    return id;
  }

  ObjectId object_of(VariableId variable) {
    return find_object(kVariableRoot, variable.index, {},
                       shader_[variable].qualifiers.has(Qualifier::Precise));
  }

  // Null for a temporary.
  ObjectId object_of(ExprId id) {
    const Expr& expr = shader_[id];
    if (!is_access(expr.kind)) {
      return {};
    }
    if (expr.kind == ExprKind::Variable) {
      return object_of(expr.variable());
    }
    const ExprId base = shader_.operand(id, 0);
    if (expr.kind != ExprKind::Member) {
      return object_of(base);
    }
    const Type& holder = shader_.type_of(base);
    const ObjectId parent = holder.is(TypeKind::Reference)
                                ? find_object(kReferenceRoot, holder.structure.index, {}, false)
                                : object_of(base);
    if (!parent) {
      return {};
    }
    const Member& member = shader_.types[holder.structure].members[expr.payload];
    return find_object(parent.index, expr.payload, parent,
                       member.qualifiers.has(Qualifier::Precise));
  }

  bool has_precise_member(TypeId type) {
    const Type& shape = shader_.types[shader_.types.without_arrays(type)];
    if (!shape.is(TypeKind::Struct)) {
      return false;
    }
    if (const auto known = holds_precise_.find(shape.structure.index);
        known != holds_precise_.end()) {
      return known->second;
    }
    bool found = false;
    for (const Member& member : shader_.types[shape.structure].members) {
      found = found || member.qualifiers.has(Qualifier::Precise) || has_precise_member(member.type);
    }
    holds_precise_[shape.structure.index] = found;
    return found;
  }

  void add_writer(ObjectId target, TypeId type, ExprId writer) {
    if (objects_[target].is_declared_precise || has_precise_member(type)) {
      feeding_.push_back(writer);
    } else if (target) {
      objects_[target].writers.push_back(writer);
    }
  }

  void add_writer(ExprId target, ExprId writer) {
    add_writer(object_of(target), shader_[target].type, writer);
  }

  void add_writers_in(ExprId root) {
    unvisited_.push_back(root);
    while (!unvisited_.empty()) {
      const ExprId id = unvisited_.back();
      unvisited_.pop_back();
      const Expr& expr = shader_[id];
      if (!expr.flags.has(ExprFlag::SideEffects)) {
        continue;
      }
      const std::span<const ExprId> operands = shader_.operands(id);
      unvisited_.insert(unvisited_.end(), operands.begin(), operands.end());
      if (expr.kind == ExprKind::Assign || expr.kind == ExprKind::PreStep ||
          expr.kind == ExprKind::PostStep) {
        add_writer(operands[0], id);
      } else if (expr.kind == ExprKind::Call) {
        const std::span<const VariableId> parameters = shader_.parameters(expr.function());
        for (size_t index = 0; index < parameters.size(); ++index) {
          if (shader_[parameters[index]].qualifiers.has(Qualifier::CopyOut)) {
            add_writer(operands[index], id);
          }
        }
      } else if (expr.kind == ExprKind::BuiltinCall) {
        for (size_t index = 0; index < operands.size(); ++index) {
          if (is_builtin_output(shader_, id, index)) {
            add_writer(operands[index], id);
          }
        }
      }
    }
  }

  void take_writers(ObjectId id) {
    Object& object = objects_[id];
    object.has_precise_writers = true;
    feeding_.insert(feeding_.end(), object.writers.begin(), object.writers.end());
    object.writers.clear();
  }

  void read_whole(ObjectId id) {
    if (objects_[id].is_read_whole) {
      return;
    }
    objects_[id].is_read_whole = true;
    take_writers(id);
    for (const ObjectId member : objects_[id].members) {
      read_whole(member);
    }
  }

  // A value comes from the writes to the object, to its parts and to what holds it.
  void read(ObjectId id) {
    read_whole(id);
    for (ObjectId outer = objects_[id].parent; outer && !objects_[outer].has_precise_writers;
         outer = objects_[outer].parent) {
      take_writers(outer);
    }
  }

  void follow_operands(ExprId id) {
    const Expr& expr = shader_[id];
    std::span<const ExprId> operands = shader_.operands(id);
    if (const ObjectId object = object_of(id)) {
      read(object);
      return;
    }
    if (is_access(expr.kind)) {
      operands = operands.first(1);
    } else if (expr.kind == ExprKind::Select || expr.op == Operator::Comma ||
               (expr.kind == ExprKind::Assign && expr.op == Operator::None)) {
      operands = operands.subspan(1);
    }
    feeding_.insert(feeding_.end(), operands.begin(), operands.end());
  }

  Shader& shader_;
  Arena<Object> objects_;
  std::unordered_map<uint64_t, ObjectId> object_ids_;
  std::unordered_map<uint32_t, bool> holds_precise_;
  std::vector<ExprId> unvisited_;
  // Known to feed a precise object, with operands not yet followed.
  std::vector<ExprId> feeding_;
};

}  // namespace

void propagate_precise(Shader& shader) {
  if (!declares_precise(shader)) {
    return;
  }
  for (const FunctionId id : shader.functions.ids()) {
    if (!shader[id].body) {
      continue;
    }
    Propagation propagation(shader);
    propagation.add_body(shader[id]);
    if (id == shader.entry_point) {
      for (const VariableId global : shader.globals) {
        propagation.add_initializer(global);
      }
    }
    propagation.run();
  }
}

}  // namespace gliss::glsl
