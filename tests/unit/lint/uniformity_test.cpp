// Runs random shaders one invocation at a time, and compares what they do with -Wdivergent-barrier.

#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/diagnostics.h"
#include "support/nested_shaders.h"

namespace gliss::test {
namespace {

constexpr uint32_t kInvocations = 4;
constexpr uint32_t kFunctions = 3;
constexpr uint32_t kIterations = 3;
// The first is a global, the second a function's `inout` parameter, and the third its local.
constexpr std::array<const char*, 3> kVariables = {"g", "p", "v"};

struct Statement {
  enum class Kind : uint8_t {
    SetId,
    SetNumber,
    Add,
    Barrier,
    Call,
    Return,
    Break,
    Continue,
    If,
    Switch,
    Loop
  };

  Kind kind = Kind::Barrier;
  uint32_t variable = 0;
  // A constant, another variable or a function.
  uint32_t number = 0;
  std::vector<Statement> body;
  std::vector<Statement> otherwise;
};

using Kind = Statement::Kind;
using Body = std::vector<Statement>;
// A function calls only those before it, and `main` the last.
using RandomProgram = std::array<Body, kFunctions>;

Body random_body(std::mt19937& random, uint32_t function, int depth, bool is_in_loop) {
  const auto below = [&](uint32_t bound) { return static_cast<uint32_t>(random() % bound); };
  Body body;
  for (uint32_t count = 1 + below(4); body.size() < count;) {
    Statement statement = {static_cast<Kind>(below(11)), below(3), below(3)};
    const Kind kind = statement.kind;
    if ((kind == Kind::Call && statement.number >= function) || (kind >= Kind::If && depth == 0) ||
        ((kind == Kind::Break || kind == Kind::Continue) && !is_in_loop)) {
      continue;
    }
    if (kind >= Kind::If) {
      statement.body = random_body(random, function, depth - 1, is_in_loop || kind == Kind::Loop);
    }
    if (kind == Kind::If || kind == Kind::Switch) {
      statement.otherwise =
          below(2) == 0 ? Body() : random_body(random, function, depth - 1, is_in_loop);
    }
    body.push_back(statement);
    if (kind == Kind::Return || kind == Kind::Break || kind == Kind::Continue) {
      break;
    }
  }
  return body;
}

std::string text_of(const Body& body);

std::string text_of(const Statement& statement) {
  const std::string variable = kVariables[statement.variable];
  const std::string number = std::to_string(statement.number);
  switch (statement.kind) {
    case Kind::SetId:
      return variable + " = ID;";
    case Kind::SetNumber:
      return variable + " = " + number + ";";
    case Kind::Add:
      return variable + " += " + kVariables[statement.number] + ";";
    case Kind::Barrier:
      return "barrier();";
    case Kind::Call:
      return variable + " = f" + number + "(p);";
    case Kind::Return:
      return "return " + variable + ";";
    case Kind::Break:
      return "break;";
    case Kind::Continue:
      return "continue;";
    case Kind::If:
      return "if (" + variable + " > " + number + ") " + text_of(statement.body) + " else " +
             text_of(statement.otherwise);
    case Kind::Switch:
      return "switch (" + variable + ") { case " + number + ": " + text_of(statement.body) +
             " default: " + text_of(statement.otherwise) + "}";
    case Kind::Loop:
      break;
  }
  return "for (uint i = 0; i < " + std::to_string(kIterations) + "; ++i) " +
         text_of(statement.body);
}

std::string text_of(const Body& body) {
  std::string text = "{\n";
  for (const Statement& statement : body) {
    text += text_of(statement) + "\n";
  }
  return text + "}";
}

std::string text_of(const RandomProgram& program, const std::string& id) {
  std::string text =
      "#version 450\n#define ID " + id + "\nlayout(local_size_x = 4) in;\nuint g = 0;\n";
  for (uint32_t function = 0; function < kFunctions; ++function) {
    text += "uint f" + std::to_string(function) + "(inout uint p) { uint v = 0; " +
            text_of(program[function]) + " return 0; }\n";
  }
  return text + "void main() { uint p = 0; f" + std::to_string(kFunctions - 1) + "(p); }\n";
}

class Invocation {
 public:
  Invocation(const RandomProgram& program, uint32_t id) : program_(program), id_(id) {
    run(program.back());
  }

  // Those that it has met, in order.
  std::vector<const Statement*> barriers;

 private:
  // These give the jump that has ended them, and any other kind if none has.
  Kind run(const Body& body) {
    for (const Statement& statement : body) {
      if (const Kind end = run(statement); is_jump(end)) {
        return end;
      }
    }
    return Kind::Barrier;
  }

  Kind run(const Statement& statement) {
    uint32_t& variable = values_[statement.variable];
    switch (statement.kind) {
      case Kind::SetId:
        variable = id_;
        break;
      case Kind::SetNumber:
        variable = statement.number;
        break;
      case Kind::Add:
        variable += values_[statement.number];
        break;
      case Kind::Barrier:
        barriers.push_back(&statement);
        break;
      case Kind::Call:
        variable = call(statement.number);
        break;
      case Kind::Return:
        result_ = variable;
        break;
      case Kind::If:
        return run(variable > statement.number ? statement.body : statement.otherwise);
      case Kind::Switch:
        return run_switch(statement);
      case Kind::Loop:
        return run_loop(statement);
      default:
        break;
    }
    return statement.kind;
  }

  Kind run_switch(const Statement& statement) {
    Kind end = values_[statement.variable] == statement.number ? run(statement.body) : Kind::Switch;
    end = is_jump(end) ? end : run(statement.otherwise);
    return end == Kind::Break ? Kind::Switch : end;
  }

  Kind run_loop(const Statement& statement) {
    for (uint32_t iteration = 0; iteration < kIterations; ++iteration) {
      if (const Kind end = run(statement.body); end == Kind::Return || end == Kind::Break) {
        return end == Kind::Return ? end : Kind::Loop;
      }
    }
    return Kind::Loop;
  }

  uint32_t call(uint32_t function) {
    const uint32_t callers_local = std::exchange(values_[2], 0);
    const bool has_returned = run(program_[function]) == Kind::Return;
    values_[2] = callers_local;
    return has_returned ? result_ : 0;
  }

  static bool is_jump(Kind kind) { return kind >= Kind::Return && kind <= Kind::Continue; }

  const RandomProgram& program_;
  uint32_t id_;
  std::array<uint32_t, kVariables.size()> values_{};
  uint32_t result_ = 0;
};

bool diverges(const RandomProgram& program) {
  for (uint32_t id = 1; id < kInvocations; ++id) {
    if (Invocation(program, id).barriers != Invocation(program, 0).barriers) {
      return true;
    }
  }
  return false;
}

CompileResult check_barriers(const std::string& text) {
  CompileOptions options;
  options.stage = Stage::Compute;
  options.syntax_only = true;
  options.warnings.enabled.divergent_barrier = true;
  return compile({"a.comp", text}, options);
}

TEST(Uniformity, FindsEveryRandomShaderThatDivergesAndNoneWithoutACause) {
  int divergent = 0;
  for (uint32_t seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    RandomProgram program;
    for (uint32_t function = 0; function < kFunctions; ++function) {
      program[function] = random_body(random, function, 3, false);
    }
    if (diverges(program)) {
      ++divergent;
      const std::string text = text_of(program, "gl_LocalInvocationID.x");
      ASSERT_TRUE(reports(check_barriers(text), "divergent-barrier"_diag)) << text;
      const std::string uniform = text_of(program, "gl_WorkGroupID.x");
      ASSERT_TRUE(check_barriers(uniform).diagnostics.empty()) << uniform;
    }
  }
  EXPECT_GT(divergent, 30);
}

TEST(Uniformity, GoesOnAfterDeepNesting) {
  for (const Nesting& nesting : kNestings) {
    std::string text = nesting.shader(256);
    text.insert(text.rfind('}'), "if (atomicAdd(x, 1) == 0) barrier();\n");
    EXPECT_TRUE(reports(check_barriers(text), "divergent-barrier"_diag)) << nesting.open;
  }
}

TEST(Uniformity, EndsOnCallsThatDoubleAtEachLevel) {
  std::string text = "#version 450\nlayout(local_size_x = 4) in;\nvoid f0() {}\n";
  for (int level = 1; level <= 60; ++level) {
    const std::string call = "f" + std::to_string(level - 1) + "();";
    text += "void f" + std::to_string(level) + "() {" + call + call + "}\n";
  }
  text += "void main() { if (gl_LocalInvocationIndex == 0) barrier(); f60(); }\n";
  EXPECT_TRUE(reports(check_barriers(text), "divergent-barrier"_diag));
}

}  // namespace
}  // namespace gliss::test
