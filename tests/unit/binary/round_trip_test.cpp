#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "binary/disassemble.h"
#include "binary/read.h"
#include "binary/write.h"
#include "gliss/reflect.h"
#include "sample_module.h"
#include "spirv/grammar.h"
#include "support/spirv_tools.h"

namespace gliss {
namespace {

using spirv::Op;
using Words = std::vector<uint32_t>;

Words rewritten(const Words& words, binary::WriteOptions options = {}) {
  ir::Module module;
  const std::optional<binary::ReadError> error = binary::read(words, module);
  EXPECT_FALSE(error) << error->text();
  return error ? Words() : binary::write(module, options).words;
}

binary::ReadError error_of(const Words& words) {
  ir::Module module;
  return binary::read(words, module).value_or(binary::ReadError{.message = "accepted"});
}

// The offsets of the instructions with each opcode.
std::multimap<Op, size_t> index_of(const Words& words) {
  std::multimap<Op, size_t> index;
  for (size_t at = spirv::kHeaderWords; at < words.size(); at += words[at] >> 16) {
    index.emplace(static_cast<Op>(words[at] & 0xFFFF), at);
  }
  return index;
}

std::vector<Op> opcodes_of(const Words& words) {
  std::vector<Op> opcodes;
  for (const auto& [op, offset] : index_of(words)) {
    opcodes.push_back(op);
  }
  return opcodes;
}

Words sample() { return test::assemble(test::kSampleModule); }

// A geometry shader with two outputs, the second a block.
Words with_decorations(const std::string& decorations) {
  return test::assemble(R"(
    OpCapability Geometry
    OpCapability GeometryStreams
    OpMemoryModel Logical GLSL450
    OpEntryPoint Geometry %main "main" %plain %block
    OpExecutionMode %main InputPoints
    OpExecutionMode %main OutputPoints
    OpExecutionMode %main OutputVertices 1
    OpExecutionMode %main Invocations 1
    OpDecorate %plain Location 0
    OpDecorate %block Location 1
    OpDecorate %Block Block
  )" + decorations + R"(
    %void = OpTypeVoid
    %float = OpTypeFloat 32
    %Block = OpTypeStruct %float %float
    %procedure = OpTypeFunction %void
    %to_float = OpTypePointer Output %float
    %to_block = OpTypePointer Output %Block
    %plain = OpVariable %to_float Output
    %block = OpVariable %to_block Output
    %main = OpFunction %void None %procedure
    %start = OpLabel
    OpReturn
    OpFunctionEnd)");
}

TEST(RoundTrip, KeepsEveryInstructionAndSettles) {
  const Words original = sample();
  ASSERT_EQ(test::validation_error(original), "");
  const Words once = rewritten(original);
  EXPECT_EQ(test::validation_error(once), "");
  std::vector<Op> opcodes = opcodes_of(once);
  std::erase(opcodes, Op::NoLine);
  EXPECT_EQ(opcodes, opcodes_of(original));
  EXPECT_EQ(rewritten(once), once);
}

TEST(RoundTrip, EitherByteOrderGivesTheSameModuleAndText) {
  Words swapped = sample();
  for (uint32_t& word : swapped) {
    word = __builtin_bswap32(word);
  }
  EXPECT_EQ(rewritten(swapped), rewritten(sample()));
  EXPECT_EQ(binary::disassemble(swapped).text, binary::disassemble(sample()).text);
}

TEST(RoundTrip, StrippingLeavesNoDebugInstructions) {
  const Words stripped = rewritten(sample(), {.strip_debug_info = true});
  EXPECT_EQ(test::validation_error(stripped), "");
  for (const Op op : {Op::Name, Op::MemberName, Op::String, Op::Source, Op::Line}) {
    EXPECT_EQ(index_of(stripped).count(op), 0U) << spirv::name(op);
  }
}

TEST(Disassembler, PrintsWhatTheAssemblerTurnsBackIntoTheModule) {
  EXPECT_EQ(test::assemble(binary::disassemble(sample()).text), sample());
}

TEST(Reader, AppliesDecorationGroupsToVariablesAndMembers) {
  const Words words = rewritten(with_decorations(R"(
    OpDecorate %group Invariant
    OpDecorate %group Stream 2
    %group = OpDecorationGroup
    OpGroupDecorate %group %plain
    OpGroupMemberDecorate %group %Block 1)"));
  EXPECT_EQ(index_of(words).count(Op::DecorationGroup), 0U);
  const Reflection reflection = reflect(words).reflection;
  ASSERT_EQ(reflection.outputs.size(), 2U);
  EXPECT_TRUE(reflection.outputs[0].is_invariant);
  EXPECT_EQ(reflection.outputs[0].stream, 2U);
  EXPECT_FALSE(reflection.structs[0].members[0].is_invariant);
  EXPECT_TRUE(reflection.structs[0].members[1].is_invariant);
  EXPECT_EQ(reflection.structs[0].members[1].stream, 2U);
}

TEST(Reader, MovesStreamFromAStructToItsVariables) {
  const Words words = rewritten(with_decorations("OpDecorate %Block Stream 1"));
  EXPECT_EQ(test::validation_error(words), "");
  const Reflection reflection = reflect(words).reflection;
  ASSERT_EQ(reflection.outputs.size(), 2U);
  EXPECT_EQ(reflection.outputs[0].stream, std::nullopt);
  EXPECT_EQ(reflection.outputs[1].stream, 1U);
}

TEST(Reader, RefusesStreamOnAnyOtherType) {
  EXPECT_EQ(error_of(with_decorations("OpDecorate %float Stream 1")).message,
            "'Stream' belongs on a variable or a member, not on an 'OpTypeFloat'");
}

TEST(Reader, GivesTheOffsetOfTheInstructionAtFault) {
  struct Damage {
    Op op;
    size_t word;
    uint32_t value;
    std::string_view message;
  };
  const Words original = sample();
  const auto index = index_of(original);
  const uint32_t bool_type = original[index.find(Op::TypeBool)->second + 1];
  const Damage damages[] = {
      {Op::FAdd, 0, static_cast<uint32_t>(Op::FAdd), "word count of 0"},
      {Op::FAdd, 0, 0xFFFF0000 | static_cast<uint32_t>(Op::FAdd), "truncated"},
      {Op::FAdd, 1, original[index.find(Op::TypeVector)->second + 1], "the type of the result"},
      {Op::FAdd, 2, bool_type, "defined twice"},
      {Op::FAdd, 2, original[3], "bound"},
      {Op::IAdd, 3, 0, "id 0"},
      {Op::MemberName, 2, 9, "no such member"},
      {Op::ReturnValue, 1, bool_type, "'OpReturnValue'"},
  };
  for (const Damage& damage : damages) {
    Words words = original;
    const size_t offset = index.find(damage.op)->second;
    words[offset + damage.word] = damage.value;
    const binary::ReadError error = error_of(words);
    EXPECT_NE(error.message.find(damage.message), std::string::npos) << error.text();
    EXPECT_EQ(error.word_offset, offset) << error.text();
  }
}

TEST(Reader, RefusesEveryTruncation) {
  const Words original = sample();
  for (Words words = original; !words.empty();) {
    words.pop_back();
    const binary::ReadError error = error_of(words);
    EXPECT_NE(error.message, "accepted") << words.size();
    EXPECT_LE(error.word_offset, words.size());
  }
}

TEST(Reader, WhatItAcceptsAfterRandomDamageCanBeWrittenReadAndReflected) {
  const Words original = sample();
  std::mt19937 random(4);
  int accepted = 0;
  for (int round = 0; round < 2000; ++round) {
    Words words = original;
    for (int edit = 0; edit <= round % 3; ++edit) {
      uint32_t& word = words[random() % words.size()];
      const uint32_t choices[] = {static_cast<uint32_t>(random() % original[3]),
                                  word ^ (1U << (random() % 32)), words[random() % words.size()]};
      word = choices[random() % std::size(choices)];
    }
    const binary::Disassembly disassembly = binary::disassemble(words);
    EXPECT_NE(disassembly.text.empty(), !disassembly.error) << round;
    ir::Module module;
    if (const std::optional<binary::ReadError> error = binary::read(words, module)) {
      EXPECT_LE(error->word_offset, words.size()) << round;
      continue;
    }
    ++accepted;
    const ReflectResult result = reflect(binary::write(module).words);
    ASSERT_TRUE(result.succeeded()) << round << ": " << result.diagnostics[0].message;
    EXPECT_FALSE(to_json(result.reflection).empty());
    const HeaderResult header = to_c_header(result.reflection);
    EXPECT_NE(header.text.empty(), header.error.empty()) << round;
  }
  EXPECT_GT(accepted, 50);
}

}  // namespace
}  // namespace gliss
