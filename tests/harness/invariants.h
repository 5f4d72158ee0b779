// What must hold of every module that a shader test gives, whatever the test expects.
#pragma once

#include <cstdint>
#include <span>

namespace gliss::test {

// The two have the same Location, Component, DescriptorSet and Binding decorations.
void expect_same_numbers(std::span<const uint32_t> module, std::span<const uint32_t> other);

// Reflection gives the same lengths and sizes once each constant is specialised to its default.
void expect_sizes_to_survive_specializing(std::span<const uint32_t> module);

}  // namespace gliss::test
