// Expectations on named diagnostics, for what a shader file cannot show: several files, options,
// or a generated input.
#pragma once

#include <string_view>

#include <gtest/gtest.h>

#include "base/diagnostic_name.h"
#include "gliss/diagnostic.h"

namespace gliss::test {

// Whether the result has a diagnostic of this name whose message contains `text`.
testing::AssertionResult reports(const Result& result, DiagnosticName name,
                                 std::string_view text = {});

}  // namespace gliss::test
