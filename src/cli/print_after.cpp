#include "cli/print_after.h"

#include "base/format.h"
#include "cli/files.h"
#include "gliss/assembly.h"

namespace gliss::cli {
namespace {

class PassPrinter final : public PassListener {
  void after_pass(std::string_view pass, std::span<const uint32_t> words) override {
    print_error(gliss::format("; After {}\n{}", pass, disassemble(words).text));
  }
};

}  // namespace

PassTrace print_after(std::string_view pass) {
  static PassPrinter printer;
  return {std::string(pass), &printer};
}

}  // namespace gliss::cli
