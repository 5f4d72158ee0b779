// Chooses among the functions of one name (GLSL 4.60 section 6.1).
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/small_vector.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

enum class Passing : uint8_t {
  In,
  Out,
  InOut,
  // The argument itself, of exactly the parameter's type: memory for an atomic, an interpolant.
  // Whoever offered the candidate checks the access.
  Reference,
};

struct Parameter {
  TypeId type;
  Passing passing = Passing::In;
};

struct Candidate {
  // Null for a built-in.
  FunctionId function;
  // The index of a built-in's row.
  uint32_t row = 0;
  TypeId result;
  // A built-in that the language lacks, and glslc takes.
  bool is_waived = false;
  Slice<Parameter> parameters;
};

class Candidates {
 public:
  void add(Candidate candidate, std::span<const Parameter> parameters) {
    candidate.parameters = {static_cast<uint32_t>(parameters_.size()),
                            static_cast<uint32_t>(parameters.size())};
    parameters_.append(parameters);
    candidates_.push_back(candidate);
  }

  std::span<const Candidate> all() const { return candidates_; }
  std::span<const Parameter> parameters(const Candidate& candidate) const {
    return {parameters_.data() + candidate.parameters.first, candidate.parameters.size};
  }

 private:
  SmallVector<Candidate, 4> candidates_;
  SmallVector<Parameter, 16> parameters_;
};

// Whether each argument converts to its parameter, or back from it.
bool is_viable(Context& context, std::span<const Parameter> parameters,
               std::span<const ExprId> arguments);

struct Resolution {
  // Null if none is viable.
  const Candidate* best = nullptr;
  // Set if this one is no worse than `best`.
  const Candidate* rival = nullptr;
};

// Of candidates with the same parameter types, the first counts.
Resolution resolve_overload(Context& context, const Candidates& candidates,
                            std::span<const ExprId> arguments);

// "vec3 name(float, out int)"
std::string describe_signature(const Context& context, Name name, TypeId result,
                               std::span<const Parameter> parameters);

}  // namespace gliss::glsl
