// How control can leave each statement of a function. Only constant conditions are evaluated.
#pragma once

#include <cstdint>

#include "base/flags.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

class ExitTable {
 public:
  explicit ExitTable(const Shader& shader);

  // Whether control that enters the statement can go on to the one after it.
  bool can_complete(StmtId statement) const { return of(statement).has(Exit::End); }
  // Whether control that enters a loop's body can come to the loop's step or closing condition.
  bool can_iterate(StmtId body) const { return of(body).has_any({Exit::End, Exit::Continue}); }

 private:
  enum class Exit : uint8_t { End, Break, Continue };
  using Exits = Flags<Exit, uint8_t>;

  // The null statement is an empty block.
  Exits of(StmtId id) const { return id ? exits_.get(id) : Exit::End; }

  // These need the exits of the statements inside.
  Exits work_out(const Stmt& stmt) const;
  Exits of_list(StmtId first) const;
  Exits of_if(const Stmt& stmt) const;
  Exits of_switch(const Stmt& stmt) const;
  Exits of_loop(const Stmt& stmt) const;

  const Shader& shader_;
  IdMap<Stmt, Exits> exits_;
};

}  // namespace gliss::glsl
