#include "glsl/lint/exits.h"

#include <cstdint>
#include <optional>

#include "base/flags.h"

namespace gliss::glsl {
namespace {

enum class Exit : uint8_t { End, Break, Continue };
using Exits = Flags<Exit, uint8_t>;

Exits exits_of(const Shader& shader, StmtId id);

Exits exits_of_list(const Shader& shader, StmtId first) {
  Exits exits = Exit::End;
  for (StmtId id = first; id; id = shader[id].next) {
    if (shader[id].is_label()) {
      exits.add(Exit::End);
    } else if (exits.has(Exit::End)) {
      exits = (exits - Exit::End) | exits_of(shader, id);
    }
  }
  return exits;
}

Exits exits_of_if(const Shader& shader, StmtId id) {
  Exits exits;
  for (; shader[id].kind == StmtKind::If; id = shader[id].otherwise) {
    const std::optional<bool> truth = shader.known_truth(shader[id].expr);
    if (truth != false) {
      exits.add(exits_of(shader, shader[id].body));
    }
    if (truth == true) {
      return exits;
    }
  }
  return exits | exits_of(shader, id);
}

Exits exits_of_switch(const Shader& shader, const Stmt& stmt) {
  bool has_default = false;
  for (StmtId id = stmt.body; id; id = shader[id].next) {
    has_default = has_default || shader[id].kind == StmtKind::Default;
  }
  const Exits inner = exits_of_list(shader, stmt.body);
  return !has_default || inner.has(Exit::Break) ? (inner - Exit::Break) | Exit::End : inner;
}

Exits exits_of_loop(const Shader& shader, const Stmt& stmt) {
  const Exits body = exits_of(shader, stmt.body);
  const bool is_tested = stmt.kind == StmtKind::Loop || body.has_any({Exit::End, Exit::Continue});
  const bool can_fail = stmt.expr && shader.known_truth(stmt.expr) != true;
  return (is_tested && can_fail) || body.has(Exit::Break) ? Exit::End : Exits{};
}

// The null statement is an empty block.
Exits exits_of(const Shader& shader, StmtId id) {
  const Stmt& stmt = shader[id];
  switch (stmt.kind) {
    case StmtKind::Block:
      return exits_of_list(shader, stmt.body);
    case StmtKind::If:
      return exits_of_if(shader, id);
    case StmtKind::Switch:
      return exits_of_switch(shader, stmt);
    case StmtKind::Loop:
    case StmtKind::DoWhile:
      return exits_of_loop(shader, stmt);
    case StmtKind::Break:
      return Exit::Break;
    case StmtKind::Continue:
      return Exit::Continue;
    case StmtKind::Return:
    case StmtKind::Discard:
    case StmtKind::TerminateInvocation:
    case StmtKind::TerminateRay:
    case StmtKind::IgnoreIntersection:
      return {};
    default:
      return Exit::End;
  }
}

}  // namespace

bool can_reach_end(const Shader& shader, StmtId statement) {
  return exits_of(shader, statement).has(Exit::End);
}

}  // namespace gliss::glsl
