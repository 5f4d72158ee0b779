// Holds the verifier to spirv-val: of the mutants of valid modules, it must refuse each that
// spirv-val refuses for its types or its structure.
//
// GLISS_MUTANTS sets the number of mutants of each module and GLISS_SEED their seed. GLISS_MODULES
// names a folder of .spv files to use in place of the test shaders.

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "binary/read.h"
#include "gliss/compile.h"
#include "gliss/names.h"
#include "gliss/optimize.h"
#include "gliss/render.h"
#include "module_mutator.h"
#include "support/diagnostics.h"
#include "support/process.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<uint32_t>;

// What spirv-val checks that is neither types nor structure, by words from its messages.
// clang-format off
constexpr std::string_view kOtherRules[] = {
    // Capabilities, extensions and versions.
    "apabilit", "requires SPIR-V version", "or earlier", "requires one of these extensions",
    "Illegal number of components", "8- or 16-bit", "Cannot allocate a variable containing",
    "Expected Use of Matrix type and Result Type", "Cooperative vector can only be cast",
    // What logical addressing allows of pointers, which also depends on capabilities.
    "In Logical addressing", "logical pointer", "must be a memory object declaration",
    // Decorations, memory operands, and what an interface may hold.
    "ecorat", "must appear earlier in the binary", "Extra Operands must appear", "Block or BufferBlock",
    "Memory accesses", "NonPrivatePointerKHR requires", "If OpTypeBool is stored", "can only be allocated in", "ResourceHeapEXT",
    // Execution models and modes.
    "current execution mode", "Execution Mode",
    // The values of constants.
    "Memory Semantics", "MemorySemantics", "Memory Scope", "Invalid scope value", "cope is limited to", "ids must be OpConstant",
    "are the only supported modes", "Expected Coordinate for a SubpassData", "Expected Sample for Image with MS 0", "high-order bits",
    "may not have a negative value",
    "less than the Rank", "TypeTensorLayoutNV Dim", "TypeTensorViewNV Dim", "TypeTensorViewNV Permutation",
    // The sizes and layouts that one vendor's hardware has.
    "QCOM requires", "requires Stride be", "with a Stride of", "does not match M", "does not match K",
    // Of hit objects, whose specifications take integers of either sign.
    "must be a 32-bit unsigned int scalar",
    // What reading and writing repair: repeated types, and instructions out of their place.
    "Duplicate non-aggregate type", "Result Type must not equal the Operand type",
    "OpTypeForwardPointer", "Undef must appear in a block",
};
// clang-format on

bool is_about_types_or_structure(std::string_view message) {
  return std::ranges::none_of(kOtherRules, [&](std::string_view words) {
    return message.find(words) != std::string_view::npos;
  });
}

uint32_t setting(const char* name, uint32_t otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? static_cast<uint32_t>(std::stoul(text)) : otherwise;
}

// Empty if the file is no module, or a shader that does not compile by itself.
Words module_of(const fs::path& path, bool optimizes) {
  const std::string text = read_file(path);
  if (path.extension() == ".spv") {
    Words words(text.size() / sizeof(uint32_t));
    std::memcpy(words.data(), text.data(), words.size() * sizeof(uint32_t));
    return words;
  }
  CompileOptions options;
  options.stage = stage_of_path(path.string());
  options.target.env = TargetEnv::Vulkan1_3;
  options.optimization = optimizes ? OptimizationLevel::Performance : OptimizationLevel::None;
  return options.stage ? compile({"shader", text}, options).words : Words();
}

std::string refusal_of(const Words& words) {
  ir::Module module;
  const std::optional<binary::ReadError> error = binary::read(words, module);
  return error ? error->text() : "";
}

TEST(Verifier, RefusesEachMutantWhoseTypesOrStructureSpirvValRefuses) {
  const char* modules = std::getenv("GLISS_MODULES");
  const fs::path folder = modules != nullptr ? modules : GLISS_SOURCE_DIR "/tests/shaders";
  size_t refused = 0;
  for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
    // A seed of its own for each file, so that a new file changes no other's mutants.
    const std::string name = path.filename().string() + std::to_string(setting("GLISS_SEED", 1));
    std::seed_seq seeds(name.begin(), name.end());
    std::mt19937 random(seeds);
    const Words original = fs::is_regular_file(path) ? module_of(path, random() % 2 == 0) : Words();
    if (original.empty() || !core_validation_error(original).empty()) {
      continue;
    }
    EXPECT_EQ(refusal_of(original), "") << path;
    ModuleMutator mutator(original, static_cast<uint32_t>(random()));
    for (uint32_t count = setting("GLISS_MUTANTS", 10); count > 0; --count) {
      const Words mutant = mutator.next();
      if (!refusal_of(mutant).empty()) {
        ++refused;
        continue;
      }
      const std::string error = core_validation_error(mutant);
      EXPECT_FALSE(!error.empty() && is_about_types_or_structure(error))
          << "accepted: " << error << "\n  in " << path;
      // What the verifier accepts, the passes must be able to rely on. A sample keeps this quick.
      if (random() % 16 == 0) {
        const OptimizeResult result = optimize(mutant);
        EXPECT_TRUE(result.succeeded() || !error.empty()) << render(result.diagnostics) << path;
        EXPECT_FALSE(reports(result, "pass-broke-module"_diag))
            << render(result.diagnostics) << path;
      }
    }
  }
  EXPECT_GT(refused, 100U);
  RecordProperty("refused", std::to_string(refused));
}

}  // namespace
}  // namespace gliss::test
