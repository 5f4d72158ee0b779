#include "gliss/assembly.h"

#include <utility>

#include "base/byte_order_mark.h"
#include "binary/assemble.h"
#include "binary/disassemble.h"
#include "driver/session.h"

namespace gliss {

DisassembleResult disassemble(std::span<const uint32_t> words, std::string_view name) {
  DisassembleResult result;
  result.diagnostics = driver::diagnose(name, [&](driver::Session& session) {
    binary::Disassembly disassembly = binary::disassemble(words);
    if (disassembly.error) {
      session.diagnostics.fatal({}, disassembly.error->name, "{}", disassembly.error->text());
    }
    result.text = std::move(disassembly.text);
  });
  return result;
}

CompileResult assemble(const Source& source, const Target& target) {
  CompileResult result;
  result.diagnostics = driver::diagnose(source.name, [&](driver::Session& session) {
    const std::string_view text = without_byte_order_mark(source.text);
    const Location start =
        session.sources.add_reading(session.sources.add_file({source.name, text}));
    if (!start) {
      session.diagnostics.fatal({}, "source-too-large"_diag, "the file is too large");
    }
    result.words = binary::assemble(text, start, target.spirv_version(), session.diagnostics);
  });
  return result;
}

Result verify(std::span<const uint32_t> words, std::string_view name) {
  return {driver::diagnose(name, [&](driver::Session& session) { session.read_module(words); })};
}

}  // namespace gliss
