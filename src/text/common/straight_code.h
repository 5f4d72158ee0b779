// The part of nesting that looks inside blocks: it writes their instructions as statements, with a
// variable for each phi and each insertion, and finds the selections that are only expressions.
//
//   x = phi(a from A, b from B)    ->  A: x = a;   B: x = b;   and a load of x in the phi's place
//   w = insert(v, s, 2)            ->  w = v; w.z = s;
//   if (c) x = a; else x = b;      ->  c ? a : b, or c && a, or c || b
#pragma once

#include <cstdint>

#include "text/common/recovery.h"

namespace gliss::text {

class StraightCode {
 public:
  // Turns the function's phis into loads.
  StraightCode(Recovery& recovery, Value function);

  // All but its merge instruction and terminator.
  void write_block(Value block, Sequence& out);
  // Gives the phis of `to` what they get from `from`. A null `to` stands for every successor.
  void write_edge(Value from, Value to, Sequence& out);
  // If the two arms do nothing but give one phi its value, moves them to `out`, makes the phi the
  // expression that chooses, and returns true.
  bool join_as_expression(Value condition, const Sequence& if_true, const Sequence& if_false,
                          Sequence& out);

 private:
  struct Incoming {
    Value phi;
    Value value;
  };

  void count_mentions();
  void forward_handles(Value instruction);
  void replace_phi(Value phi);
  void write_insertion(Value insertion, Sequence& out);
  bool is_expression(const Sequence& arm);
  void count_uses(Value value, int32_t change) { uses_.set(value, uses_[value] + change); }

  Recovery& recovery_;
  ir::Module& module_;
  ir::ValueMap<int32_t> uses_;
  // Counts the instructions in the order that they were written, from 1.
  ir::ValueMap<uint32_t> order_;
  // Of a phi or an insertion, and the other way round for a phi.
  ir::ValueMap<Value> variable_of_;
  ir::ValueMap<Value> phi_of_;
  // By the block that the edge leaves.
  ir::ValueLists<Incoming> outgoing_;
  uint32_t written_ = 0;
};

}  // namespace gliss::text
