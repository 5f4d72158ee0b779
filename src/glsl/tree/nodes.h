// The records of the typed tree. Shader owns them.
//
// Nesting is limited to kMaxNesting, which is more than a small stack holds: a walk either keeps a
// list of its own or recurses through a Recursion (base/recursion.h). Three chains have no limit,
// and a walk follows them in a loop: the first operand of a Binary, the last of a Select, and an If
// whose `otherwise` is another If.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/flags.h"
#include "base/id.h"
#include "base/location.h"
#include "base/names.h"
#include "glsl/tree/operators.h"
#include "glsl/types/type.h"

namespace gliss::glsl {

inline constexpr uint32_t kMaxNesting = 10'000;

struct Stmt;
struct Variable;
struct Function;

using StmtId = Id<Stmt>;
using VariableId = Id<Variable>;
using FunctionId = Id<Function>;

// Each comment gives the operands, then what `payload` holds.
enum class ExprKind : uint8_t {
  Error,
  // Its lanes are Shader::lanes().
  Constant,
  // All zeros, from an empty initialiser list.
  Zero,
  // Payload: a VariableId.
  Variable,
  // gl_WorkGroupSize, when it is specialised.
  WorkgroupSize,
  // (struct, block or reference). Payload: the member's index.
  Member,
  // (array, matrix, vector or cooperative type; index of any integer type).
  Index,
  // (scalar or vector, never itself a Swizzle). Payload: a Swizzle.
  Swizzle,
  // (run-time sized array, which is a Member; or a cooperative matrix, which is not evaluated).
  Length,
  // (operand), with `op`.
  Unary,
  // (left, right), with `op`. Both have one scalar type, except in a shift; a scalar may meet a
  // vector, matrix or cooperative type. == and != take any two values of one type. && and ||
  // short-circuit. `reference + integer`, `reference - integer` and `reference - reference`
  // count in blocks.
  Binary,
  // (condition, if true, if false). Only the chosen arm is evaluated. May be void.
  Select,
  // (target, value), with `op` if compound; then the operands pair as in a Binary.
  Assign,
  // (target), with `op` Add or Subtract.
  PreStep,
  PostStep,
  // (operand) of the same shape and another scalar type. Also between a reference and another
  // reference, a uint64_t or a uvec2; and from those numbers to an acceleration structure.
  Convert,
  // (arguments). For a struct or array they have exactly the members' types. For a scalar, vector,
  // matrix or cooperative type they may have any scalar type, and follow GLSL 4.60 section 5.4.
  // For a combined sampler they are a texture and a sampler.
  Construct,
  // (operand) of nonuniformEXT(), which may be opaque.
  NonUniform,
  // (arguments). Payload: a FunctionId. An `in` argument has its parameter's type. An `out` or
  // `inout` argument is an l-value of the same shape, perhaps of another scalar type.
  Call,
  // (arguments), as for a Call. Payload: the index of a built-in function's row.
  BuiltinCall,
  // Payload: a Name, with escapes resolved.
  String,
  // A callback. Payload: a FunctionId.
  FunctionName,
  // (elements) of `{...}`. Exists only until the declared type makes it a Construct.
  InitializerList,
};

// Ordered, so that an operation is at best as constant as its least constant operand.
enum class Constness : uint8_t {
  Runtime,
  // A constant expression that must become a SPIR-V constant instruction, because it depends on a
  // specialisation constant or its type is Unfoldable. Only what OpSpecConstantOp or a composite
  // constant can express is Specialized.
  Specialized,
  // The kind is Constant.
  Folded,
};

enum class ExprFlag : uint8_t {
  // Is, or derives from, something marked nonuniformEXT.
  NonUniform,
  // Feeds a `precise` variable.
  Precise,
  // Evaluating it, or an operand at any depth, may write memory or call a function.
  SideEffects,
  // Was written as one number.
  Literal,
  // A Comma that was not written, but keeps the side effects of an operand that has no other use.
  Implied,
};

struct Swizzle {
  std::array<uint8_t, 4> lanes{};
  uint32_t size = 0;

  constexpr bool repeats_lane() const {
    uint32_t seen = 0;
    for (uint32_t index = 0; index < size; ++index) {
      seen |= 1U << lanes[index];
    }
    return static_cast<uint32_t>(std::popcount(seen)) != size;
  }

  constexpr uint32_t pack() const {
    return size << 8U | uint32_t{lanes[0]} | uint32_t{lanes[1]} << 2U | uint32_t{lanes[2]} << 4U |
           uint32_t{lanes[3]} << 6U;
  }
  static constexpr Swizzle unpack(uint32_t bits) {
    const auto lane = [bits](uint32_t at) { return static_cast<uint8_t>(bits >> (2 * at) & 3U); };
    return {{lane(0), lane(1), lane(2), lane(3)}, bits >> 8U};
  }
};

// The null ExprId is an Error of the null type.
struct Expr {
  ExprKind kind = ExprKind::Error;
  Operator op = Operator::None;
  // None unless an operand or declaration gave one.
  Precision precision = Precision::None;
  Constness constness = Constness::Runtime;
  Flags<ExprFlag, uint8_t> flags;
  // Of a Constant that folding made: the kind that it had, and how many operands. Warnings ask how
  // a value was written; see Shader::written_operands().
  ExprKind folded_kind = ExprKind::Error;
  uint16_t folded_operand_count = 0;
  // Where an array is sized later, the variable or member has the final type and this does not.
  TypeId type;
  Span span;
  Slice<ExprId> operands;
  uint32_t payload = 0;
  // Where its value, or its default if Specialized, starts in the lane pool; 0 if it has none.
  uint32_t first_lane = 0;

  VariableId variable() const { return {payload}; }
  FunctionId function() const { return {payload}; }
  Name text() const { return {payload}; }
  Swizzle swizzle() const { return Swizzle::unpack(payload); }
  ExprKind written_kind() const { return folded_kind != ExprKind::Error ? folded_kind : kind; }
  bool is_constant() const { return constness != Constness::Runtime; }
};

enum class StmtKind : uint8_t {
  // `body` is the first of a list.
  Block,
  Expression,
  // `variable` comes into scope, and takes its initialiser if it has one.
  Declare,
  // `expr`, `body`, `otherwise`. Either branch may be null.
  If,
  // `expr`; `body` is the first of a list that holds all the labels. What stands before the first
  // label does nothing.
  Switch,
  // `expr` is a Constant of the selector's type.
  Case,
  Default,
  // `for` and `while`; a `for` is wrapped in a Block with its initialiser. Each iteration runs
  // `otherwise` (a Declare, if the condition is one), `expr`, `body` and `step`. Any may be null.
  Loop,
  DoWhile,
  Break,
  Continue,
  // `expr` may be null, or a void call.
  Return,
  Discard,
  Demote,
  TerminateInvocation,
  TerminateRay,
  IgnoreIntersection,
};

// From attributes such as [[unroll]].
struct ControlHints {
  // The bits of spirv::LoopControl, SelectionControl or FunctionControl.
  uint32_t mask = 0;
  // The literals that those bits take, lowest bit first.
  std::vector<uint32_t> operands;
};

struct Stmt {
  StmtKind kind = StmtKind::Block;
  Span span;
  ExprId expr;
  ExprId step;
  StmtId body;
  StmtId otherwise;
  // The following statement of the same list.
  StmtId next;
  VariableId variable;
  Id<ControlHints> hints;

  bool is_label() const { return kind == StmtKind::Case || kind == StmtKind::Default; }
};

// Static use, anywhere in the source.
enum class Use : uint8_t { Named, Read, Written, IndexedDynamically };

struct Variable {
  // Null for a block without an instance name, or an unnamed parameter.
  Name name;
  // After checking, only a run-time sized array is still unsized.
  TypeId type;
  Span span;
  Qualifiers qualifiers;
  // Of the variable's type. For a specialisation constant, its default.
  ExprId initializer;
  // Folded: uses have become Constants, and the variable needs no storage. Specialized: it stands
  // for its initialiser, or with a `constant_id` for a new specialisation constant.
  Constness constness = Constness::Runtime;
  Flags<Use, uint8_t> uses;
  // Declared by the language, though perhaps redeclared by the shader.
  bool is_builtin = false;
  // An array that no declaration has given a size. Set when checking ends.
  bool is_declared_unsized = false;
  // For an array sized by use: one more than its highest constant index.
  uint32_t implied_length = 0;
  Span first_use;
};

// From GL_EXT_spirv_intrinsics.
struct SpirvInstruction {
  // Null for a core instruction.
  Name set;
  uint32_t opcode = 0;
};

struct SpirvType {
  struct Operand {
    // Either a type, or a constant that is written as a literal or as an id.
    TypeId type;
    ExprId constant;
    bool by_id = false;
  };

  uint32_t opcode = 0;
  std::vector<Operand> operands;
};

struct Function {
  struct CallSite {
    FunctionId callee;
    Span span;
  };

  Name name;
  Span span;
  TypeId result;
  Qualifiers result_qualifiers;
  // Those of the definition, once there is one.
  Slice<VariableId> parameters;
  // Null if it is only declared. Every function that the entry point reaches has a body or an
  // instruction, and none is recursive.
  StmtId body;
  // The expressions of the body, which have consecutive ids.
  Slice<Expr> expressions;
  std::optional<SpirvInstruction> instruction;
  // Takes any further arguments; only with an `instruction`.
  bool is_variadic = false;
  // Named as a built-in's callback, so its parameters travel as that built-in prescribes.
  bool is_callback = false;
  Id<ControlHints> hints;
  std::vector<CallSite> calls;
  FunctionId next_overload;
};

}  // namespace gliss::glsl
