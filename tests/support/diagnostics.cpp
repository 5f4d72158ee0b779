#include "support/diagnostics.h"

namespace gliss::test {

testing::AssertionResult reports(const Result& result, DiagnosticName name, std::string_view text) {
  testing::AssertionResult failure = testing::AssertionFailure();
  failure << "no [" << name.text << "] with '" << text << "' among:";
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.name == name.text && diagnostic.message.find(text) != std::string::npos) {
      return testing::AssertionSuccess() << diagnostic.message;
    }
    failure << "\n[" << diagnostic.name << "] " << diagnostic.message;
  }
  return failure;
}

}  // namespace gliss::test
