// Makes small changes to the types, constants and code of a SPIR-V module, such as a buggy producer
// might. Each mutant still fits the grammar.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "binary/word_stream.h"

namespace gliss::test {

class ModuleMutator {
 public:
  // `words` must be a valid module, and outlive the mutator.
  ModuleMutator(std::span<const uint32_t> words, uint32_t seed);

  // The module with one change, which may happen to leave it valid.
  std::vector<uint32_t> next();

 private:
  using Words = std::vector<uint32_t>;

  template <typename Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }

  // Each gives false if it cannot change this instruction.
  bool change_id(const binary::RawInstruction& instruction, Words& words);
  bool change_opcode(const binary::RawInstruction& instruction, Words& words);
  bool change_number(const binary::RawInstruction& instruction, Words& words);
  bool remove(const binary::RawInstruction& instruction, Words& words) const;
  bool swap_with_next(const binary::RawInstruction& instruction, Words& words) const;

  uint32_t other_id(uint32_t id, const binary::RawInstruction& user);

  std::span<const uint32_t> words_;
  binary::WordStream stream_;
  std::mt19937 random_;
  // Grouped by opcode, so that a rare instruction is changed as often as a load.
  std::vector<std::vector<const binary::RawInstruction*>> targets_;
  std::vector<const binary::RawInstruction*> definitions_;
};

}  // namespace gliss::test
