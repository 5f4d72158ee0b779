// What a printer has settled about some values, such as their names.
#pragma once

#include <deque>

#include "base/id.h"
#include "ir/instruction.h"

namespace gliss::text {

// An item never moves, so a reference to it lasts as long as the table.
template <typename Item>
class ValueTable {
 public:
  // Null if the value has no item.
  const Item* find(ir::Value value) const { return places_.get(value); }

  // Adds a default item if the value has none.
  Item& operator[](ir::Value value) {
    Item*& place = places_[value];
    if (place == nullptr) {
      place = &items_.emplace_back();
    }
    return *place;
  }

 private:
  IdMap<ir::Instruction, Item*> places_;
  std::deque<Item> items_;
};

}  // namespace gliss::text
