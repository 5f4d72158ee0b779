#include "ir/cfg.h"

#include <algorithm>
#include <utility>

#include "ir/control_flow.h"

namespace gliss::ir {

// A block in the order of the depth-first search. The numbers index the list of visits, from 1.
struct Cfg::Visit {
  Value block;
  uint32_t parent = 0;
  uint32_t semidominator = 0;
  uint32_t dominator = 0;
  // The link-eval forest: the compressed parent, and the least semidominator on the way to it.
  uint32_t ancestor = 0;
  uint32_t least = 0;
};

void Cfg::build(const Module& module, Value function, Edges edges) {
  if (node_of_.size() < module.bound()) {
    node_of_.resize(module.bound());
  }
  nodes_.clear();
  links_.clear();
  order_.clear();
  for (const Value block : module.blocks(function)) {
    node_of_[block.index] = static_cast<uint32_t>(nodes_.size());
    nodes_.push_back({.block = block});
  }
  if (nodes_.empty()) {
    return;
  }
  link_successors(module, edges);
  link_predecessors();
  std::vector<Visit> visits = search();
  find_dominators(visits);
  link_dominator_tree();
}

void Cfg::link_successors(const Module& module, Edges edges) {
  std::vector<Value> last_source(nodes_.size());
  for (Node& source : nodes_) {
    source.successors.first = static_cast<uint32_t>(links_.size());
    const auto add = [&](Value target) {
      if (target &&
          std::exchange(last_source[node_of_[target.index]], source.block) != source.block) {
        links_.push_back(target);
        ++source.successors.size;
        ++node(target).predecessors.size;
      }
    };
    const Value merge = edges == Edges::Structural ? merge_block(module, source.block) : Value{};
    const Value continuing = merge ? continue_target(module, source.block) : Value{};
    for_each_successor(module, source.block, [&](Value target) {
      if (target != merge && target != continuing) {
        add(target);
      }
    });
    add(continuing);
    add(merge);
  }
}

// Gives each node room for as many items as its list's size says, and empties the list.
void Cfg::allot(Slice<Value> Node::* list) {
  auto end = static_cast<uint32_t>(links_.size());
  for (Node& owner : nodes_) {
    (owner.*list).first = end;
    end += std::exchange((owner.*list).size, 0);
  }
  links_.resize(end);
}

void Cfg::link_predecessors() {
  allot(&Node::predecessors);
  for (const Node& source : nodes_) {
    for (const Value target : run(source.successors)) {
      Slice<Value>& list = node(target).predecessors;
      links_[list.first + list.size++] = source.block;
    }
  }
}

// Takes the last successor first, so that the reversed post-order keeps them in their own order.
std::vector<Cfg::Visit> Cfg::search() {
  std::vector<Visit> visits;
  visits.reserve(nodes_.size() + 1);
  visits.emplace_back();
  order_.reserve(nodes_.size());
  std::vector<std::span<const Value>> untried(nodes_.size() + 1);
  const auto enter = [&](Value block, uint32_t parent) {
    const auto number = static_cast<uint32_t>(visits.size());
    visits.push_back({block, parent, number, parent, parent, number});
    node(block).visit_number = number;
    untried[number] = successors(block);
    return number;
  };
  for (uint32_t current = enter(nodes_.front().block, 0); current != 0;) {
    std::span<const Value>& rest = untried[current];
    if (rest.empty()) {
      order_.push_back(visits[current].block);
      current = visits[current].parent;
      continue;
    }
    const Value target = rest.back();
    rest = rest.first(rest.size() - 1);
    if (node(target).visit_number == 0) {
      current = enter(target, current);
    }
  }
  std::reverse(order_.begin(), order_.end());
  for (uint32_t index = 0; index < order_.size(); ++index) {
    node(order_[index]).order_index = index;
  }
  return visits;
}

// The Semi-NCA algorithm of Georgiadis, "Linear-Time Algorithms for Dominators and Related
// Problems" (2005).
void Cfg::find_dominators(std::vector<Visit>& visits) {
  std::vector<uint32_t> path;
  const auto least_above = [&](uint32_t number, uint32_t current) {
    for (uint32_t step = number; visits[step].ancestor > current; step = visits[step].ancestor) {
      path.push_back(step);
    }
    for (; !path.empty(); path.pop_back()) {
      Visit& visit = visits[path.back()];
      visit.least = std::min(visit.least, visits[visit.ancestor].least);
      visit.ancestor = visits[visit.ancestor].ancestor;
    }
    return visits[number].least;
  };
  for (auto current = static_cast<uint32_t>(visits.size() - 1); current > 1; --current) {
    Visit& visit = visits[current];
    for (const Value predecessor : predecessors(visit.block)) {
      if (const uint32_t number = node(predecessor).visit_number; number != 0) {
        visit.semidominator = std::min(visit.semidominator, least_above(number, current));
      }
    }
    visit.least = visit.semidominator;
  }
  for (size_t current = 2; current < visits.size(); ++current) {
    Visit& visit = visits[current];
    while (visit.dominator > visit.semidominator) {
      visit.dominator = visits[visit.dominator].dominator;
    }
    node(visit.block).dominator = visits[visit.dominator].block;
  }
}

void Cfg::link_dominator_tree() {
  for (size_t index = order_.size(); index-- > 0;) {
    Node& child = node(order_[index]);
    ++child.tree_size;
    if (child.dominator) {
      node(child.dominator).tree_size += child.tree_size;
      ++node(child.dominator).children.size;
    }
  }
  allot(&Node::children);
  for (const Value block : order().subspan(1)) {
    Node& parent = node(node(block).dominator);
    Slice<Value>& siblings = parent.children;
    if (siblings.empty()) {
      node(block).tree_index = parent.tree_index + 1;
    } else {
      const Node& previous = node(run(siblings).back());
      node(block).tree_index = previous.tree_index + previous.tree_size;
    }
    links_[siblings.first + siblings.size++] = block;
  }
}

}  // namespace gliss::ir
