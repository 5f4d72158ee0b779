// The control-flow graph and dominator tree of one function, built in near-linear time without
// recursion. It is a snapshot: build another after changing branches or blocks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ir/module.h"

namespace gliss::ir {

class Cfg {
 public:
  enum class Edges : uint8_t {
    Branches,
    // Also from each header to its merge block and continue target, which gives the structural
    // dominance and reachability by which SPIR-V 2.11 defines constructs.
    Structural,
  };

  Cfg() = default;
  Cfg(const Module& module, Value function, Edges edges = Edges::Branches) {
    build(module, function, edges);
  }

  // Reusing one Cfg for many functions keeps the cost in proportion to each function, not to the
  // module. Every block must have its terminator.
  void build(const Module& module, Value function, Edges edges = Edges::Branches);

  // The reachable blocks in reverse post-order: each comes after its dominators, and after all its
  // predecessors but those of back edges. With structural edges, a construct's blocks come before
  // its continue target, and that before its merge block.
  std::span<const Value> order() const { return order_; }
  bool is_reachable(Value block) const { return node(block).order_index != kUnreachable; }
  // The position in order() of a reachable block.
  uint32_t order_index(Value block) const { return node(block).order_index; }

  // Each block once, however many cases name it. Predecessors include unreachable blocks.
  std::span<const Value> successors(Value block) const { return run(node(block).successors); }
  std::span<const Value> predecessors(Value block) const { return run(node(block).predecessors); }

  // Null for the entry block and for unreachable blocks.
  Value immediate_dominator(Value block) const { return node(block).dominator; }
  // The position of a reachable block in a pre-order walk of the dominator tree.
  uint32_t tree_index(Value block) const { return node(block).tree_index; }
  // In constant time. A block dominates itself. False if either is unreachable.
  bool dominates(Value dominator, Value block) const {
    const Node& outer = node(dominator);
    return is_reachable(block) && node(block).tree_index - outer.tree_index < outer.tree_size;
  }

 private:
  static constexpr uint32_t kUnreachable = UINT32_MAX;

  struct Node {
    Value block;
    Slice<Value> successors;
    Slice<Value> predecessors;
    Slice<Value> children;
    Value dominator;
    uint32_t order_index = kUnreachable;
    // The position in a pre-order walk of the dominator tree, and the size of the subtree there.
    uint32_t tree_index = 0;
    uint32_t tree_size = 0;
    // The position in the depth-first search, from 1.
    uint32_t visit_number = 0;
  };
  struct Visit;

  const Node& node(Value block) const { return nodes_[node_of_[block.index]]; }
  Node& node(Value block) { return nodes_[node_of_[block.index]]; }
  std::span<const Value> run(Slice<Value> slice) const {
    return {links_.data() + slice.first, slice.size};
  }

  void link_successors(const Module& module, Edges edges);
  void link_predecessors();
  std::vector<Visit> search();
  void find_dominators(std::vector<Visit>& visits);
  void link_dominator_tree();
  void allot(Slice<Value> Node::* list);

  std::vector<uint32_t> node_of_;
  std::vector<Node> nodes_;
  std::vector<Value> links_;
  std::vector<Value> order_;
};

}  // namespace gliss::ir
