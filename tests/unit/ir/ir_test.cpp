#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "binary/write.h"
#include "ir/access.h"
#include "ir/builder.h"
#include "ir/cfg.h"
#include "ir/control_flow.h"
#include "ir/decorations.h"
#include "ir/effects.h"
#include "ir/usage.h"
#include "ir/verify.h"
#include "support/spirv_tools.h"

namespace gliss::ir {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// A compute shader whose entry point is open for instructions.
class Ir : public testing::Test {
 protected:
  Ir() {
    module.entry_points.push_back(
        {.model = spirv::ExecutionModel::GLCompute,
         .function = main,
         .name = "main",
         .modes = {{spirv::ExecutionMode::LocalSize, {literal(1), literal(1), literal(1)}}}});
  }

  std::string violation() const { return verify(module).value_or(Violation{}).message; }

  // Whether `block` can be reached from the entry without passing `avoided`.
  bool is_reached(Value block, Value avoided) const {
    std::vector<bool> is_seen(module.bound());
    std::vector<Value> pending = {module.entry_block(main)};
    while (!pending.empty()) {
      const Value next = pending.back();
      pending.pop_back();
      if (next != avoided && !is_seen[next.index]) {
        is_seen[next.index] = true;
        for_each_successor(module, next, [&](Value successor) { pending.push_back(successor); });
      }
    }
    return is_seen[block.index];
  }

  Module module;
  Builder b{module};
  Value main = b.begin_function(b.function_type(b.void_type(), {}));
};

TEST_F(Ir, InternsTypesAndConstantsButNotStructsOrSpecializationConstants) {
  const Value four = b.uint_constant(4);
  EXPECT_EQ(b.array_type(b.float_type(), four), b.array_type(b.float_type(), b.uint_constant(4)));
  EXPECT_NE(b.array_type(b.float_type(), four), b.array_type(b.float_type(), four, 16));
  EXPECT_NE(b.float_constant(0.0F), b.float_constant(-0.0F));
  EXPECT_NE(b.struct_type({b.int_type()}), b.struct_type({b.int_type()}));
  EXPECT_NE(b.spec_constant(ScalarType::Int, 1, 0), b.spec_constant(ScalarType::Int, 1, 0));
  EXPECT_EQ(constant_bits(module, b.constant(ScalarType::Int8, 0xFE)), 0xFEU);
}

TEST_F(Ir, AListMayLoseItemsWhileItIsVisited) {
  std::vector<Value> values;
  for (int number = 0; number < 4; ++number) {
    values.push_back(b.emit(Op::SNegate, b.int_type(), {b.int_constant(number)}));
  }
  std::vector<Value> visited;
  for (const Value value : module.instructions(b.block())) {
    visited.push_back(value);
    module.erase(values[1]);
    module.erase(value);
  }
  EXPECT_EQ(visited, (std::vector{values[0], values[2], values[3]}));
  EXPECT_TRUE(module.instructions(b.block()).empty());
}

TEST_F(Ir, TracesAPointerThroughItsChains) {
  const Value vectors = b.array_type(b.vector_type(ScalarType::Float, 4), b.uint_constant(3));
  const Value variable = b.global_variable(StorageClass::Private, vectors);
  b.global_variable(StorageClass::Private, vectors);
  const std::vector indices = {b.int_constant(2), b.int_constant(1)};
  const Value pointer = b.access_chain(b.access_chain(variable, {indices[0]}), {indices[1]});
  const Access access = trace_access(module, pointer);
  EXPECT_EQ(access.root, variable);
  EXPECT_EQ(std::vector(access.indices.begin(), access.indices.end()), indices);
  EXPECT_EQ(used_variables(module, main), std::vector{variable});
  EXPECT_FALSE(effects(module, b.load(pointer)).has(Effect::MustKeep));
  EXPECT_TRUE(effects(module, b.store(pointer, b.float_constant(1))).has(Effect::MustKeep));
}

TEST_F(Ir, TheWriterDerivesCapabilitiesFromWhatIsUsed) {
  b.scalar_type(ScalarType::Int64);
  b.local_variable(b.scalar_type(ScalarType::Double));
  b.emit_void(Op::Return);
  const std::vector<uint32_t> words = binary::write(module).words;
  EXPECT_EQ(test::validation_error(words), "");
  EXPECT_NE(test::disassemble(words).find("OpCapability Float64"), std::string::npos);
  EXPECT_EQ(test::disassemble(words).find("Int64"), std::string::npos);
}

TEST_F(Ir, TheVerifierFindsAUseOutsideItsDefinitionsReach) {
  const Value arm = b.new_block();
  const Value merge = b.new_block();
  b.selection(b.bool_constant(true), arm, merge, merge);
  b.start_block(arm);
  const Value inner = b.emit(Op::SNegate, b.int_type(), {b.int_constant(1)});
  b.branch(merge);
  b.start_block(merge);
  const Value use = b.emit(Op::SNegate, b.int_type(), {inner});
  b.emit_void(Op::Return);
  EXPECT_EQ(violation(), "'OpSNegate' uses a value whose definition does not dominate it");
  module.erase(use);
  EXPECT_EQ(violation(), "");
}

TEST_F(Ir, TheVerifierFindsRecursion) {
  b.call(main, {});
  b.emit_void(Op::Return);
  EXPECT_EQ(violation(), "'OpFunction' is reached by recursion");
}

TEST_F(Ir, DominanceAgreesWithItsDefinitionOnRandomGraphs) {
  std::vector<Value> blocks = {b.block()};
  while (blocks.size() < 12) {
    blocks.push_back(b.new_block());
    b.start_block(blocks.back());
  }
  std::mt19937 random(7);
  const auto target = [&] { return blocks[1 + random() % (blocks.size() - 1)]; };
  for (int round = 0; round < 100; ++round) {
    for (const Value block : blocks) {
      module.erase(module.last_instruction(block));
      b.move_to_end(block);
      const Value first = target();
      b.branch_if(b.bool_constant(true), first, target());
    }
    const Cfg cfg(module, main);
    for (const Value above : blocks) {
      for (const Value below : blocks) {
        ASSERT_EQ(cfg.dominates(above, below), is_reached(below, {}) && !is_reached(below, above))
            << round;
      }
    }
  }
}

}  // namespace
}  // namespace gliss::ir
