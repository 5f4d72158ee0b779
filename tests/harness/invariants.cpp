#include "harness/invariants.h"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/optimize.h"
#include "gliss/reflect.h"
#include "spirv/enums.h"

namespace gliss::test {
namespace {

using spirv::Decoration;

// Each decoration and its number, in the module's order.
std::vector<std::pair<uint32_t, uint32_t>> numbers_in(std::span<const uint32_t> module) {
  constexpr size_t kHeaderWords = 5;
  constexpr Decoration kNumbers[] = {Decoration::Location, Decoration::Component,
                                     Decoration::DescriptorSet, Decoration::Binding};
  std::vector<std::pair<uint32_t, uint32_t>> numbers;
  for (size_t at = kHeaderWords; at < module.size(); at += module[at] >> 16) {
    const auto op = static_cast<spirv::Op>(module[at] & 0xFFFF);
    const size_t kind = at + (op == spirv::Op::MemberDecorate ? 3 : 2);
    if ((op == spirv::Op::Decorate || op == spirv::Op::MemberDecorate) &&
        std::ranges::count(kNumbers, static_cast<Decoration>(module[kind])) != 0) {
      numbers.emplace_back(module[kind], module[kind + 1]);
    }
  }
  return numbers;
}

std::string sizes_in(const Reflection& reflection) {
  std::string text;
  const auto add_lengths = [&](const auto& declarations) {
    for (const reflection::Declaration& declaration : declarations) {
      text += " " + declaration.name;
      for (const reflection::ArrayDimension& dimension : declaration.type.array) {
        text += gliss::format("[{}]", dimension.length);
      }
    }
  };
  add_lengths(reflection.descriptors);
  add_lengths(reflection.inputs);
  add_lengths(reflection.outputs);
  for (const reflection::Struct& structure : reflection.structs) {
    text += gliss::format("\n{} of {} bytes:", structure.name, structure.size);
    add_lengths(structure.members);
  }
  return text;
}

}  // namespace

void expect_same_numbers(std::span<const uint32_t> module, std::span<const uint32_t> other) {
  EXPECT_EQ(numbers_in(module), numbers_in(other));
}

void expect_sizes_to_survive_specializing(std::span<const uint32_t> module) {
  // This fails for an instruction from GL_EXT_spirv_intrinsics that the reader does not know.
  const Reflection before = reflect(module).reflection;
  OptimizeOptions options = {.optimization = OptimizationLevel::None};
  for (const auto& constant : before.specialization_constants) {
    options.specializations.push_back(
        {constant.id, std::visit([](auto value) { return gliss::format("{}", value); },
                                 constant.default_value)});
  }
  if (!options.specializations.empty()) {
    const OptimizeResult specialized = optimize(module, options);
    ASSERT_TRUE(specialized.succeeded()) << specialized.diagnostics.front().message;
    EXPECT_EQ(sizes_in(reflect(specialized.words).reflection), sizes_in(before));
  }
}

}  // namespace gliss::test
