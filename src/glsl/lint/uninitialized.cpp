// Finds local variables and `out` parameters that are certainly read before they are written.
//
// Writing any part of a variable, on any path, counts as writing all of it, so only a read that
// precedes every write in the order of evaluation is suspect. In a loop even that may be sound:
//
//   for (int i = 0; i < n; ++i) { if (i > 0) use(last); last = f(i); }
//
// So such a read is excused if it lies in a branch that ends before the first write, and a loop
// around both can bring that write's value back to it. Code that cannot be reached is not
// looked at.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/recursion.h"
#include "glsl/lint/checks.h"
#include "glsl/tree/writes.h"

namespace gliss::glsl {
namespace {

// Numbers the regions of code in the order in which they open.
using RegionNumber = uint32_t;

// Code that may be skipped as a whole, or a loop around such code.
struct Region {
  RegionNumber number = 0;
  bool is_loop = false;
};

struct Tracked {
  bool is_unwritten = false;
  // The regions up to this one opened before the declaration.
  RegionNumber declared_after = 0;
  // The first read, if it came before any write and is not excused, and its innermost region.
  ExprId read;
  RegionNumber read_in = 0;
};

class ReadFinder {
 public:
  ReadFinder(const Shader& shader, const ExitTable& exits) : shader_(shader), exits_(exits) {}

  void visit_function(FunctionId function) {
    open();
    for (const VariableId parameter : shader_.parameters(function)) {
      if (is_output_only(shader_[parameter])) {
        track(parameter);
      }
    }
    visit(shader_[function].body);
    close();
  }

  ExprId uninitialized_read(VariableId variable) const { return tracked_.get(variable).read; }

 private:
  void open(bool is_loop = false) { regions_.push_back({++last_region_, is_loop}); }
  void close() { regions_.pop_back(); }

  template <typename Node>
  void visit(Node node) {
    recursion_.descend([this, node] { dispatch(node); });
  }

  template <typename Node>
  void visit_skippable(Node node) {
    open();
    visit(node);
    close();
  }

  void track(VariableId variable) {
    const Type& type = shader_.types[shader_[variable].type];
    // Only built-in functions set up ray queries and the like.
    tracked_[variable] = {.is_unwritten = !type.has(Trait::Opaque), .declared_after = last_region_};
  }

  void note_read(ExprId use) {
    Tracked& state = tracked_[shader_[use].variable()];
    if (state.is_unwritten && !state.read) {
      state.read = use;
      state.read_in = regions_.back().number;
    }
  }

  void note_write(VariableId variable) {
    Tracked& state = tracked_[variable];
    if (state.is_unwritten && state.read && can_precede_read(state)) {
      state.read = {};
    }
    if (std::exchange(state.is_unwritten, false)) {
      first_writes_.push_back(variable);
    }
  }

  // One arm of an `if` cannot run before another, unless a loop keeps the variable from one
  // iteration to the next. Moves the variables that the latest arm was the first to write to
  // `written`.
  void set_aside_writes(size_t first, std::vector<VariableId>& written) {
    const auto loop = std::find_if(regions_.rbegin(), regions_.rend(),
                                   [](const Region& region) { return region.is_loop; });
    for (; first_writes_.size() > first; first_writes_.pop_back()) {
      Tracked& state = tracked_[first_writes_.back()];
      state.is_unwritten = loop == regions_.rend() || loop->number <= state.declared_after;
      written.push_back(first_writes_.back());
    }
  }

  // Whether a write here can run before the read, which came earlier in the text.
  bool can_precede_read(const Tracked& state) const {
    bool shares_loop = false;
    for (const Region& region : regions_) {
      if (region.number == state.read_in) {
        return false;
      }
      shares_loop = shares_loop || (region.is_loop && region.number > state.declared_after &&
                                    region.number < state.read_in);
    }
    return shares_loop;
  }

  // Evaluates the indices of an l-value, and gives the variable that it is a part of, if any.
  ExprId visit_target(ExprId id) {
    const ExprKind kind = shader_[id].kind;
    if (kind == ExprKind::Variable) {
      return id;
    }
    if (!selects_part(shader_, id)) {
      visit(id);
      return {};
    }
    const ExprId whole = recursion_.descend([&] { return visit_target(shader_.operand(id, 0)); });
    if (kind == ExprKind::Index) {
      visit(shader_.operand(id, 1));
    }
    return whole;
  }

  void visit_assignment(ExprId id) {
    const Expr& expr = shader_[id];
    const ExprId target = visit_target(shader_.operand(id, 0));
    if (expr.kind == ExprKind::Assign) {
      visit(shader_.operand(id, 1));
    }
    if (target && expr.op != Operator::None) {
      note_read(target);
    }
    if (target) {
      note_write(shader_[target].variable());
    }
  }

  // An `inout` parameter is often used as an `out` one, so passing to it is not taken as a read.
  void visit_call(ExprId call) {
    const std::span<const ExprId> arguments = shader_.operands(call);
    for (size_t index = 0; index < arguments.size(); ++index) {
      const ExprId use = visit_target(arguments[index]);
      if (use && writes_argument(shader_, call, index)) {
        note_write(shader_[use].variable());
      } else if (use) {
        note_read(use);
      }
    }
  }

  void visit_binary(ExprId id) {
    std::vector<ExprId> chain;
    for (; shader_[id].kind == ExprKind::Binary; id = shader_.operand(id, 0)) {
      chain.push_back(id);
    }
    visit(id);
    for (; !chain.empty(); chain.pop_back()) {
      const Operator op = shader_[chain.back()].op;
      const ExprId right = shader_.operand(chain.back(), 1);
      if (op != Operator::LogicalAnd && op != Operator::LogicalOr) {
        visit(right);
      } else if (shader_.known_truth(shader_.operand(chain.back(), 0)) !=
                 (op == Operator::LogicalOr)) {
        visit_skippable(right);
      }
    }
  }

  void visit_select(ExprId id) {
    const size_t depth = regions_.size();
    while (shader_[id].kind == ExprKind::Select) {
      const std::span<const ExprId> operands = shader_.operands(id);
      visit(operands[0]);
      const std::optional<bool> truth = shader_.known_truth(operands[0]);
      if (truth != false) {
        visit_skippable(operands[1]);
      }
      id = truth != true ? operands[2] : ExprId{};
      regions_.resize(depth);
      open();
    }
    visit(id);
    close();
  }
  void dispatch(ExprId id) {
    const std::span<const ExprId> operands = shader_.operands(id);
    switch (shader_[id].kind) {
      case ExprKind::Variable:
        note_read(id);
        break;
      case ExprKind::Assign:
      case ExprKind::PreStep:
      case ExprKind::PostStep:
        visit_assignment(id);
        break;
      case ExprKind::Call:
      case ExprKind::BuiltinCall:
        visit_call(id);
        break;
      case ExprKind::Binary:
        visit_binary(id);
        break;
      case ExprKind::Select:
        visit_select(id);
        break;
      case ExprKind::Length:
        visit_target(operands[0]);
        break;
      default:
        std::for_each(operands.begin(), operands.end(), [this](ExprId each) { visit(each); });
        break;
    }
  }

  void visit_if(StmtId id) {
    const size_t depth = regions_.size();
    std::vector<VariableId> written;
    while (shader_[id].kind == StmtKind::If) {
      visit(shader_[id].expr);
      const std::optional<bool> truth = shader_.known_truth(shader_[id].expr);
      const size_t writes_before = first_writes_.size();
      if (truth != false) {
        visit_skippable(shader_[id].body);
      }
      set_aside_writes(writes_before, written);
      id = truth != true ? shader_[id].otherwise : StmtId{};
      regions_.resize(depth);
      open();
    }
    visit(id);
    close();
    for (const VariableId variable : written) {
      tracked_[variable].is_unwritten = false;
      first_writes_.push_back(variable);
    }
  }

  void visit_switch(const Stmt& stmt) {
    visit(stmt.expr);
    open();
    bool is_reached = false;
    for (StmtId id = stmt.body; id; id = shader_[id].next) {
      if (shader_[id].is_label()) {
        close();
        open();
        is_reached = true;
      } else if (is_reached) {
        visit(id);
        is_reached = exits_.can_complete(id);
      }
    }
    close();
  }

  void visit_loop(const Stmt& stmt) {
    open(true);
    if (stmt.kind == StmtKind::Loop) {
      visit(stmt.otherwise);
      visit(stmt.expr);
    }
    if (stmt.kind == StmtKind::DoWhile || shader_.known_truth(stmt.expr) != false) {
      // A `continue` can skip any of the body.
      visit_skippable(stmt.body);
      if (exits_.can_iterate(stmt.body)) {
        visit(stmt.kind == StmtKind::Loop ? stmt.step : stmt.expr);
      }
    }
    close();
  }

  void visit_declaration(VariableId variable) {
    if (shader_[variable].initializer) {
      visit(shader_[variable].initializer);
    } else {
      track(variable);
    }
  }

  void dispatch(StmtId id) {
    const Stmt& stmt = shader_[id];
    switch (stmt.kind) {
      case StmtKind::Block:
        for (StmtId inner = stmt.body; inner; inner = shader_[inner].next) {
          visit(inner);
          if (!exits_.can_complete(inner)) {
            break;
          }
        }
        break;
      case StmtKind::Declare:
        visit_declaration(stmt.variable);
        break;
      case StmtKind::If:
        visit_if(id);
        break;
      case StmtKind::Switch:
        visit_switch(stmt);
        break;
      case StmtKind::Loop:
      case StmtKind::DoWhile:
        visit_loop(stmt);
        break;
      default:
        visit(stmt.expr);
        break;
    }
  }

  const Shader& shader_;
  const ExitTable& exits_;
  Recursion recursion_;
  IdMap<Variable, Tracked> tracked_;
  // The variables that have ceased to be unwritten, in that order.
  std::vector<VariableId> first_writes_;
  // Those that are open, outermost first.
  std::vector<Region> regions_;
  RegionNumber last_region_ = 0;
};

}  // namespace

void warn_of_uninitialized_reads(const Lint& lint) {
  const Shader& shader = lint.shader;
  ReadFinder finder(shader, lint.exits);
  for (const FunctionId function : shader.functions.ids()) {
    finder.visit_function(function);
  }
  for (const VariableId variable : shader.variables.ids()) {
    if (const ExprId read = finder.uninitialized_read(variable)) {
      lint.warn(shader[read].span, "uninitialized"_diag, "'{}' is read before it is written",
                shader.names[shader[variable].name])
          .note(shader[variable].span, "declared here");
    }
  }
}

}  // namespace gliss::glsl
