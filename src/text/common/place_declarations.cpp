// Declares each variable before the first statement that uses it, in the innermost sequence that
// holds all its uses. A variable that may carry a value from one iteration to the next stays
// outside every loop. A named result that is used outside its braces becomes such a variable too.
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/sort.h"
#include "text/common/recovery.h"

namespace gliss::text {
namespace {

class DeclarationPlacer {
 public:
  explicit DeclarationPlacer(Recovery& recovery)
      : recovery_(recovery),
        module_(recovery.module),
        code_(recovery.code),
        numbers_(recovery.scratch) {}

  void run(SequenceId body) {
    names_.reserve(code_[body].size());
    walk(body, {}, std::nullopt);
    for (const Name& name : names_) {
      place(name);
    }
    for (Scope& scope : scopes_) {
      insert_declarations(scope);
    }
  }

 private:
  // A statement: the index of a scope, and an index in that scope's sequence.
  struct Position {
    uint32_t scope = 0;
    uint32_t statement = 0;

    friend bool operator==(Position, Position) = default;
  };
  struct Declaration {
    uint32_t before = 0;
    Value value;
    // The position of its last use, among all the function's statements.
    uint32_t last_use = 0;
    // By the statement that it comes before.
    bool is_initialized = false;
  };
  struct Scope {
    SequenceId sequence;
    Position owner;
    std::optional<Position> outermost_loop;
    bool is_open = true;
    std::vector<Declaration> declarations;
    // For each statement, the position of the last statement within it.
    std::vector<uint32_t> ends;
  };
  // A local variable, or a result that has a Define.
  struct Name {
    Value value;
    Position first_use;
    // The statement that its declaration must precede.
    Position home;
    uint32_t last_use = 0;
    bool is_repeated_in_first_use = false;
  };

  Statement& at(Position position) {
    return code_[scopes_[position.scope].sequence][position.statement];
  }

  void add_name(Value value, Position position) {
    names_.push_back({value, position, position, statement_count_});
    numbers_.set(value, static_cast<uint32_t>(names_.size()));
  }

  void note_operand(Value operand, Position position) {
    for_each_leaf(recovery_, operand, [&](Value leaf) {
      if (numbers_[leaf] == 0) {
        if (module_.op(leaf) == Op::Variable && is_local(module_, leaf)) {
          add_name(leaf, position);
        }
        return;
      }
      Name& name = names_[numbers_[leaf] - 1];
      name.last_use = statement_count_;
      name.is_repeated_in_first_use |= position == name.first_use;
      while (!scopes_[name.home.scope].is_open) {
        name.home = scopes_[name.home.scope].owner;
      }
    });
  }

  void note_instruction(Value instruction, Position position) {
    for_each_mention(module_, instruction, [&](Value operand) { note_operand(operand, position); });
  }

  // `final_test` is an operand that is evaluated at the end of the sequence, inside its braces.
  void walk(SequenceId id, Position owner, std::optional<Position> loop, Value final_test = {}) {
    const auto scope = static_cast<uint32_t>(scopes_.size());
    scopes_.push_back({id, owner, loop});
    scopes_[scope].ends.reserve(code_[id].size());
    Position position{scope, 0};
    for (; position.statement < code_[id].size(); ++position.statement) {
      ++statement_count_;
      recovery_.recursion.descend([&] { walk_statement(position, loop); });
      scopes_[scope].ends.push_back(statement_count_);
    }
    // A variable that the test is the first to use is declared before the loop.
    note_operand(final_test, owner);
    scopes_[scope].is_open = false;
  }

  void walk_statement(Position position, std::optional<Position> loop) {
    const Statement& statement = at(position);
    const Position outermost = loop.value_or(position);
    switch (statement.kind) {
      case StatementKind::Execute:
        note_instruction(statement.value, position);
        break;
      case StatementKind::Define:
        note_instruction(statement.value, position);
        add_name(statement.value, position);
        break;
      case StatementKind::For:
      case StatementKind::DoWhile:
        walk(statement.body, position, outermost);
        note_operand(statement.value, position);
        for (const Statement& step : code_[statement.continuing]) {
          note_instruction(step.value, position);
        }
        break;
      case StatementKind::Loop:
        walk(statement.body, position, outermost);
        walk(statement.continuing, position, outermost, statement.value);
        break;
      default:
        note_operand(statement.value, position);
        for_each_sequence(statement, [&](SequenceId inner) { walk(inner, position, loop); });
        break;
    }
  }

  // Whether the statement at its home gives all of the variable a value that does not depend on its
  // last.
  bool is_initialized(const Name& name) {
    const Statement& statement = at(name.home);
    return statement.kind == StatementKind::Execute && module_.op(statement.value) == Op::Store &&
           ir::Store(module_, statement.value).pointer() == name.value &&
           !name.is_repeated_in_first_use;
  }

  void place(const Name& name) {
    Position home = name.home;
    const bool is_variable = module_.op(name.value) == Op::Variable;
    const bool has_value = is_variable && is_initialized(name);
    if (!is_variable) {
      if (home == name.first_use) {
        return;
      }
      at(name.first_use).kind = StatementKind::Assign;
    } else if (!recovery_.is(name.value, Mark::Transient) && !has_value) {
      home = scopes_[home.scope].outermost_loop.value_or(home);
    }
    scopes_[home.scope].declarations.push_back(
        {home.statement, name.value, name.last_use, has_value});
  }

  // Whether the loop's step changes the variable, which is what makes it the loop's counter.
  bool is_stepped(const Statement& loop, Value variable) const {
    return std::ranges::any_of(code_[loop.continuing], [&](const Statement& step) {
      return module_.op(step.value) == Op::Store &&
             ir::Store(module_, step.value).pointer() == variable;
    });
  }

  void insert_declarations(Scope& scope) {
    if (scope.declarations.empty()) {
      return;
    }
    sort_stably(scope.declarations, {},
                [](const Declaration& each) { return std::pair(each.before, each.value.index); });
    Sequence old = std::exchange(code_[scope.sequence], {});
    Sequence& sequence = code_[scope.sequence];
    sequence.reserve(old.size() + scope.declarations.size());
    auto next = scope.declarations.begin();
    for (uint32_t index = 0; index < old.size(); ++index) {
      const Declaration* initialized = nullptr;
      for (; next != scope.declarations.end() && next->before == index; ++next) {
        if (next->is_initialized) {
          initialized = &*next;
          continue;
        }
        const bool is_variable = module_.op(next->value) == Op::Variable;
        const Value initial =
            is_variable ? ir::Variable(module_, next->value).initializer() : Value{};
        sequence.push_back(
            {.kind = StatementKind::Declare, .value = next->value, .initial = initial});
      }
      if (initialized == nullptr) {
        sequence.push_back(std::move(old[index]));
        continue;
      }
      const Value variable = initialized->value;
      const Value initial = ir::Store(module_, old[index].value).object();
      Statement* loop = index + 1 < old.size() ? &old[index + 1] : nullptr;
      const bool is_counter = loop != nullptr && loop->kind == StatementKind::For &&
                              initialized->last_use <= scope.ends[index + 1] &&
                              is_stepped(*loop, variable);
      if (is_counter) {
        loop->counter = variable;
        loop->initial = initial;
      } else {
        sequence.push_back({.kind = StatementKind::Declare, .value = variable, .initial = initial});
      }
    }
  }

  Recovery& recovery_;
  const ir::Module& module_;
  Code& code_;
  std::vector<Scope> scopes_;
  std::vector<Name> names_;
  // One more than the index of each value in `names_`.
  ir::ValueMap<uint32_t> numbers_;
  uint32_t statement_count_ = 0;
};

}  // namespace

void place_declarations(Recovery& recovery, SequenceId body) {
  DeclarationPlacer(recovery).run(body);
}

}  // namespace gliss::text
