// Judges whether a token that no shader read stands for the same thing as some namesakes.
//
// Such a token lies in an inactive group, in a macro that is never used, or in a broken statement.
// A rename that passed it over would break the shader as soon as its flags changed. With no types
// to go by, the judgement rests on the scope that the token is in and on the tokens around it.
#pragma once

#include <cstdint>
#include <vector>

#include "ide/namesakes.h"

namespace gliss::ide {

enum class Verdict : uint8_t { No, Doubtful, Yes };

// For the tokens of one file, by what the namesakes mean in one shader.
class Guesser {
 public:
  Guesser(const AnalyzedShader& shader, const File& file, const Namesakes& namesakes);

  // As if the token were spelt like the namesakes.
  Verdict judge(TokenId token) const;

 private:
  bool is_meant(Entity entity) const;
  bool means_a(Entity::Kind kind) const;
  bool has_meant_member(glsl::StructId owner) const;
  bool declares_member(TokenId token) const;
  bool is_in_own_scope(Location at) const;
  Verdict judge_selection(TokenId dot) const;
  Verdict judge_member_declaration(TokenId brace) const;
  Verdict judge_plain_name(TokenId token) const;

  const AnalyzedShader& shader_;
  const File& file_;
  const WrittenText& written_;
  Name name_;
  std::vector<Entity> entities_;
  // Those that the entities are declared in.
  std::vector<Id<glsl::IndexedScope>> scopes_;
};

}  // namespace gliss::ide
