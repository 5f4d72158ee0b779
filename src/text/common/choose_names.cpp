// Chooses which instructions are written inside the expressions that use them.
//
// The function is laid out as a row of events, in the order of its text. Each value has a deadline:
// the first event that could change what it computes, or that it must not pass. It also has a
// horizon: the last event at which its text would be evaluated if it were inline. It is inline if
// the horizon is not past the deadline, and it is either used once in its own sequence or as cheap
// as a name. Three scans of the row settle this, so the time is in proportion to its length.
#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "ir/types.h"
#include "text/common/recovery.h"

namespace gliss::text {
namespace {

using EventIndex = uint32_t;
constexpr EventIndex kNever = UINT32_MAX;
// An expression with more instructions than this gets a name, for its readers and for the stacks of
// the compilers that take it.
constexpr uint32_t kLargestExpression = 64;

class NameChooser {
 public:
  explicit NameChooser(Recovery& recovery)
      : recovery_(recovery), module_(recovery.module), numbers_(recovery.scratch) {}

  void run(SequenceId body) {
    events_.reserve(recovery_.instruction_count);
    parts_.reserve(recovery_.instruction_count);
    lay_out(body);
    find_own_deadlines();
    inherit_deadlines();
    for (auto index = static_cast<EventIndex>(events_.size()); index-- > 0;) {
      decide(index);
    }
    for (const SequenceId id : sequences_) {
      rewrite(recovery_.code[id]);
    }
  }

 private:
  enum class EventKind : uint8_t { Instruction, Control, LoopStart };
  enum class Fate : uint8_t { Dropped, Inline, Named, Executed };

  // A mention of an instruction's result, by a later instruction.
  struct Part {
    EventIndex event = 0;
    // It stands where its user, which is `&&`, `||` or `?:`, may skip it.
    bool may_be_skipped = false;
  };

  struct Event {
    EventKind kind = EventKind::Control;
    // The instruction, or the operand that an `if` or a `switch` tests.
    Value value;
    SequenceId sequence;
    // For the start of a loop.
    EventIndex end = 0;
    // In `parts_`.
    Slice<Part> parts;

    EventIndex deadline = kNever;
    uint32_t size = 1;
    // By every instruction, even one that is dropped.
    uint32_t mentions = 0;
    bool has_effect = false;
    bool is_anchored = false;

    // What the users that stay ask of it.
    uint32_t uses = 0;
    EventIndex horizon = 0;
    bool is_used_elsewhere = false;
    // It would stand where `&&`, `||` or `?:` may skip it.
    bool may_be_skipped = false;
    Fate fate = Fate::Dropped;
  };

  // Where and how an expression is evaluated.
  struct Site {
    EventIndex horizon = 0;
    SequenceId sequence;
    uint32_t times = 1;
    bool is_elsewhere = false;
    bool may_be_skipped = false;
  };

  // Null for a constant, a variable or a parameter.
  Event* event_of(Value value) {
    const EventIndex number = numbers_[value];
    return number == 0 ? nullptr : &events_[number - 1];
  }

  void lay_out(SequenceId id) {
    sequences_.push_back(id);
    for (const Statement& statement : recovery_.code[id]) {
      const auto start = static_cast<EventIndex>(events_.size());
      if (statement.kind == StatementKind::Execute) {
        numbers_.set(statement.value, start + 1);
        events_.push_back({EventKind::Instruction, statement.value, id});
        continue;
      }
      const bool is_loop = statement.kind == StatementKind::Loop;
      events_.push_back({is_loop ? EventKind::LoopStart : EventKind::Control, statement.value, id});
      for_each_sequence(statement, [&](SequenceId inner) {
        recovery_.recursion.descend([&] { lay_out(inner); });
      });
      events_[start].end = static_cast<EventIndex>(events_.size());
    }
  }

  // --- The first scan, backwards: what each instruction must not pass.

  // The next event of each kind after the one in hand.
  struct Upcoming {
    explicit Upcoming(ir::Scratch& scratch) : reads(scratch), writes(scratch) {}

    // By the variable. The first event is never ahead, so 0 can stand for none.
    ir::ValueMap<EventIndex> reads;
    ir::ValueMap<EventIndex> writes;
    EventIndex control = kNever;
    EventIndex effect = kNever;
    EventIndex global_read = kNever;
    EventIndex global_write = kNever;
    EventIndex write_of_any_global = kNever;
    // The starts of the outermost loops that lie wholly ahead, the nearest last.
    std::vector<EventIndex> loops;
  };

  static EventIndex next(const ir::ValueMap<EventIndex>& events, Value root) {
    return events[root] == 0 ? kNever : events[root];
  }

  // A write late in a loop comes before a use early in the next iteration, so what is read before a
  // loop is stale from its start.
  EventIndex start_of_loop_around(EventIndex index, const Upcoming& upcoming) const {
    const auto loop = std::ranges::lower_bound(upcoming.loops, index, std::greater());
    return loop != upcoming.loops.end() && index < events_[*loop].end ? *loop : index;
  }

  EventIndex own_deadline(const MemoryUse& use, const Upcoming& upcoming) const {
    EventIndex deadline = kNever;
    const auto limit = [&](bool applies, EventIndex index) {
      deadline = applies ? std::min(deadline, index) : deadline;
    };
    for (const Value root : use.reads) {
      limit(true, next(upcoming.writes, root));
      limit(!is_local(module_, root), upcoming.write_of_any_global);
    }
    for (const Value root : use.writes) {
      limit(true, next(upcoming.reads, root));
      limit(!is_local(module_, root), upcoming.global_read);
    }
    limit(use.reads_any_global, upcoming.global_write);
    limit(use.writes_any_global, upcoming.global_read);
    limit(use.has_effect(), upcoming.effect);
    // A call may discard, after which a derivative is undefined.
    limit(use.is_anchored, upcoming.write_of_any_global);
    limit(use.is_anchored || use.has_effect(), upcoming.control);
    return start_of_loop_around(deadline, upcoming);
  }

  void note(const MemoryUse& use, EventIndex index, Upcoming& upcoming) const {
    const auto mark = [index](bool applies, EventIndex& kind) { kind = applies ? index : kind; };
    for (const Value root : use.reads) {
      upcoming.reads.set(root, index);
      mark(!is_local(module_, root), upcoming.global_read);
    }
    for (const Value root : use.writes) {
      upcoming.writes.set(root, index);
      mark(!is_local(module_, root), upcoming.global_write);
    }
    mark(use.has_effect(), upcoming.effect);
    mark(use.reads_any_global || use.is_anchored, upcoming.global_read);
    mark(use.writes_any_global, upcoming.global_write);
    mark(use.writes_any_global, upcoming.write_of_any_global);
  }

  void find_parts(Event& user) {
    const bool skips = skips_operands(module_[user.value]);
    bool is_first = true;
    user.parts.first = static_cast<uint32_t>(parts_.size());
    for_each_mention(module_, user.value, [&](Value operand) {
      if (const EventIndex number = numbers_[operand]; number != 0) {
        ++events_[number - 1].mentions;
        ++user.parts.size;
        parts_.push_back({number - 1, skips && !is_first});
      }
      is_first = false;
    });
  }

  std::span<const Part> parts_of(const Event& user) const {
    return std::span(parts_).subspan(user.parts.first, user.parts.size);
  }

  void find_own_deadlines() {
    Upcoming upcoming(recovery_.scratch);
    for (auto index = static_cast<EventIndex>(events_.size()); index-- > 0;) {
      Event& event = events_[index];
      if (event.kind == EventKind::Instruction) {
        if (!only_computes(module_.op(event.value))) {
          const MemoryUse use = recovery_.memory.of(event.value);
          event.deadline = own_deadline(use, upcoming);
          event.has_effect = use.has_effect() || !has_result(event.value);
          event.is_anchored = use.is_anchored;
          note(use, index, upcoming);
        }
        find_parts(event);
        continue;
      }
      upcoming.control = index;
      if (Event* tested = event_of(event.value)) {
        ++tested->mentions;
      }
      if (event.kind == EventKind::LoopStart) {
        while (!upcoming.loops.empty() && upcoming.loops.back() < event.end) {
          upcoming.loops.pop_back();
        }
        upcoming.loops.push_back(index);
      }
    }
  }

  // --- The second scan, forwards: an expression takes the deadlines of its parts. So where
  // `a + b` cannot pass a store to `a`, it is the sum that gets a name, and not `a`.

  bool has_result(Value value) const {
    return module_.type_of(value) && module_.op(module_.type_of(value)) != Op::TypeVoid;
  }

  bool must_be_inline(Value value) const {
    return is_nameless(module_, value) || recovery_.is(value, Mark::Guarded) ||
           recovery_.is(value, Mark::Current);
  }

  // Whether writing it again costs no more than a name would.
  bool is_cheap(const Event& event) const {
    const ir::Instruction& instruction = module_[event.value];
    switch (instruction.op) {
      case Op::Load:
        return !event.is_anchored && !event.has_effect &&
               has_fixed_path(module_, ir::Load(instruction).pointer());
      case Op::VectorShuffle:
        return only_run(module_, event.value).has_value();
      default:
        return instruction.op == Op::CompositeExtract || instruction.op == Op::CopyObject;
    }
  }

  void inherit_deadlines() {
    for (EventIndex index = 0; index < events_.size(); ++index) {
      Event& event = events_[index];
      for (const Part& each : parts_of(event)) {
        const Event& part = events_[each.event];
        const bool may_be_inline =
            (part.size <= kLargestExpression && (part.mentions == 1 || is_cheap(part))) ||
            must_be_inline(part.value);
        event.size += may_be_inline ? part.size : 0;
        // The operands of an effect are evaluated before it, wherever it stands.
        if (may_be_inline && part.deadline >= index && !event.has_effect) {
          event.deadline = std::min(event.deadline, part.deadline);
        }
        event.is_anchored |= part.is_anchored && recovery_.is(part.value, Mark::Guarded);
      }
    }
  }

  // --- The third scan, backwards: each user has its place before its operands choose theirs.

  Fate fate_of(const Event& event) const {
    if (event.uses == 0) {
      return event.has_effect ? Fate::Executed : Fate::Dropped;
    }
    const bool is_used_once_here = event.uses == 1 && !event.is_used_elsewhere;
    const bool is_better_inline =
        event.horizon <= event.deadline && event.size <= kLargestExpression &&
        !(event.may_be_skipped && (event.is_anchored || event.has_effect)) &&
        (is_used_once_here || is_cheap(event)) && !recovery_.needs_statement(event.value);
    return is_better_inline || must_be_inline(event.value) ? Fate::Inline : Fate::Named;
  }

  static void use(Event& used, const Site& site, bool may_be_skipped) {
    used.uses = std::min(used.uses + site.times, 2U);
    used.horizon = std::max(used.horizon, site.horizon);
    used.is_used_elsewhere |= site.is_elsewhere || site.sequence != used.sequence;
    used.may_be_skipped |= site.may_be_skipped || may_be_skipped;
  }

  bool skips_operands(const ir::Instruction& instruction) const {
    const bool may_skip =
        instruction.op == Op::LogicalAnd || instruction.op == Op::LogicalOr ||
        (instruction.op == Op::Select && recovery_.syntax.has_conditional_operator);
    return may_skip && module_.op(module_.type_of(instruction.operand(0))) == Op::TypeBool;
  }

  void decide(EventIndex index) {
    Event& event = events_[index];
    Site site{index, event.sequence};
    if (event.kind != EventKind::Instruction) {
      if (Event* tested = event_of(event.value)) {
        use(*tested, site, false);
      }
      return;
    }
    event.fate = fate_of(event);
    if (event.fate == Fate::Dropped) {
      return;
    }
    if (event.fate == Fate::Inline) {
      recovery_.code.inline_values[event.value] = 1;
      site = {event.has_effect ? index : event.horizon, event.sequence, event.uses,
              event.is_used_elsewhere, event.may_be_skipped};
    }
    site.times *= event.parts.empty() ? 1 : recovery_.mention_weight(event.value);
    for (const Part& part : parts_of(event)) {
      use(events_[part.event], site, part.may_be_skipped);
    }
  }

  void rewrite(Sequence& sequence) {
    const auto fate = [&](const Statement& statement) {
      return statement.kind == StatementKind::Execute ? event_of(statement.value)->fate
                                                      : Fate::Executed;
    };
    std::erase_if(sequence, [&](const Statement& statement) {
      return fate(statement) == Fate::Dropped || fate(statement) == Fate::Inline;
    });
    for (Statement& statement : sequence) {
      if (fate(statement) == Fate::Named) {
        statement.kind = StatementKind::Define;
      }
    }
  }

  Recovery& recovery_;
  const ir::Module& module_;
  std::vector<Event> events_;
  std::vector<Part> parts_;
  // One more than the index of each instruction's event.
  ir::ValueMap<EventIndex> numbers_;
  std::vector<SequenceId> sequences_;
};

}  // namespace

void choose_names(Recovery& recovery, SequenceId body) { NameChooser(recovery).run(body); }

}  // namespace gliss::text
