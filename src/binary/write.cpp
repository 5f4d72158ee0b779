#include "binary/write.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "base/format.h"
#include "base/generator_word.h"
#include "base/sort.h"
#include "binary/encoder.h"
#include "binary/write_functions.h"
#include "binary/write_interface.h"
#include "ir/operands.h"
#include "ir/requirements/derive.h"
#include "ir/types.h"
#include "spirv/long_text.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::Op;

struct Limit {
  std::string_view what;
  uint32_t count;
  uint32_t most;
};

template <typename Enum>
uint32_t word(Enum value) {
  return static_cast<uint32_t>(value);
}

class Writer {
 public:
  Writer(ir::Module& module, WriteOptions options)
      : module_(module),
        keeps_debug_info_(!options.strip_debug_info),
        encoder_(module, keeps_debug_info_) {}

  // Encodes all but the header, and gives what that requires.
  ir::Requirements write_contents() {
    if (keeps_debug_info_) {
      write_sources();
    }
    define_workgroup_sizes();
    for (const Value variable : module_.order_of_use) {
      if (!module_[variable].is_erased()) {
        encoder_.id(variable);
      }
    }
    for (const Value global : module_.globals()) {
      if (keeps_debug_info_ || !ir::is_debug_info(module_, global)) {
        encoder_.id(global);
      }
    }
    code_ = write_functions(module_, encoder_, keeps_debug_info_);
    write_entry_points();
    ir::Requirements required = ir::derive_requirements(module_, encoder_.defined());
    if (encoder_.has_forward_debug_references()) {
      required.add(spirv::Extension::KHR_relaxed_extended_instruction);
    }
    return required;
  }

  Written assemble(const ir::Requirements& required) {
    const Limit limits[] = {
        {"ids", encoder_.bound(), spirv::kMaxIdBound},
        {"global variables", encoder_.global_variable_count(), spirv::kMaxGlobalVariables},
        {"local variables", encoder_.local_variable_count(), spirv::kMaxLocalVariables}};
    for (const Limit& limit : limits) {
      if (limit.count > limit.most) {
        return {.error = format("the module needs {} {}, but SPIR-V allows {}", limit.count,
                                limit.what, limit.most)};
      }
    }
    Section declarations;
    for (const spirv::Capability capability : required.capabilities) {
      declarations.add(Op::Capability, {word(capability)});
    }
    for (const std::string& extension : required.extensions) {
      declarations.add(Op::Extension, {}, extension);
    }
    const bool has_addresses = required.has(spirv::Capability::PhysicalStorageBufferAddresses);
    const uint32_t models[] = {3U << 16 | word(Op::MemoryModel),
                               word(has_addresses ? spirv::AddressingModel::PhysicalStorageBuffer64
                                                  : spirv::AddressingModel::Logical),
                               word(module_.memory_model)};
    const uint32_t header[] = {spirv::kMagicNumber, word(module_.version), kGeneratorWord,
                               encoder_.bound(), 0};
    // The order of SPIR-V 2.4.
    const std::span<const uint32_t> parts[] = {header,
                                               declarations.words(),
                                               encoder_.imports.words(),
                                               models,
                                               entry_points_.words(),
                                               encoder_.strings.words(),
                                               sources_.words(),
                                               encoder_.names.words(),
                                               processes_.words(),
                                               encoder_.decorations.words(),
                                               encoder_.globals.words(),
                                               code_.words(),
                                               encoder_.trailer.words()};
    size_t size = 0;
    for (const std::span<const uint32_t> part : parts) {
      size += part.size();
    }
    Written written;
    written.words.reserve(size);
    for (const std::span<const uint32_t> part : parts) {
      written.words.insert(written.words.end(), part.begin(), part.end());
    }
    return written;
  }

 private:
  // A cooperative matrix type with Workgroup scope must come after the workgroup's size.
  void define_workgroup_sizes() {
    for (const ir::EntryPoint& entry : module_.entry_points) {
      if (const ir::Mode* mode = entry.find_mode(spirv::ExecutionMode::LocalSizeId)) {
        for (const Value size : mode->operands) {
          encoder_.id(size);
        }
      }
    }
  }

  void write_sources() {
    for (const ir::Source& source : module_.sources) {
      write_source(source);
    }
    for (const std::string& extension : module_.source_extensions) {
      sources_.add(Op::SourceExtension, {}, extension);
    }
    // SPIR-V 1.0 has no OpModuleProcessed.
    if (module_.version > SpirvVersion::V1_0) {
      for (const std::string& process : module_.processes) {
        processes_.add(Op::ModuleProcessed, {}, process);
      }
    }
  }

  void write_source(const ir::Source& source) {
    if (!source.file) {
      sources_.add(Op::Source, {word(source.language), source.version});
      return;
    }
    const uint32_t file = encoder_.id(source.file);
    std::string_view text = source.text;
    if (text.empty()) {
      sources_.add(Op::Source, {word(source.language), source.version, file});
      return;
    }
    sources_.add(Op::Source, {word(source.language), source.version, file},
                 spirv::take_text_piece(text));
    while (!text.empty()) {
      sources_.add(Op::SourceContinued, {}, spirv::take_text_piece(text));
    }
  }

  void write_entry_points() {
    if (module_.bindless_handle_bits != 0) {
      entry_points_.add(Op::SamplerImageAddressingModeNV, {module_.bindless_handle_bits});
    }
    for (const ir::EntryPoint& entry : module_.entry_points) {
      entry_points_.add(Op::EntryPoint, {word(entry.model), encoder_.id(entry.function)},
                        entry.name, interface_of(entry));
    }
    // Modes belong to a function, which entry points may share.
    std::vector<Value> functions;
    for (const ir::EntryPoint& entry : module_.entry_points) {
      if (std::find(functions.begin(), functions.end(), entry.function) != functions.end()) {
        continue;
      }
      functions.push_back(entry.function);
      for (const ir::Mode& mode : entry.modes) {
        write_mode(entry.function, mode);
      }
    }
  }

  std::vector<uint32_t> interface_of(const ir::EntryPoint& entry) {
    const std::vector<Value> variables = listed_variables(module_, entry, encoder_);
    std::vector<uint32_t> ids;
    ids.reserve(variables.size());
    for (const Value variable : variables) {
      ids.push_back(encoder_.id(variable));
    }
    sort_stably(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
  }

  void write_mode(Value function, const ir::Mode& mode) {
    uint32_t* words = entry_points_.begin(
        mode.operands_are_ids ? Op::ExecutionModeId : Op::ExecutionMode, 2 + mode.operands.size());
    *words++ = encoder_.id(function);
    *words++ = word(mode.mode);
    for (const ir::Operand operand : mode.operands) {
      *words++ = mode.operands_are_ids ? encoder_.id(operand) : operand.index;
    }
  }

  ir::Module& module_;
  bool keeps_debug_info_;
  Encoder encoder_;
  Section entry_points_;
  Section sources_;
  Section processes_;
  Section code_;
};

}  // namespace

Written write(ir::Module& module, WriteOptions options) {
  try {
    Writer writer(module, options);
    return writer.assemble(writer.write_contents());
  } catch (const InstructionTooLong& failure) {
    return {.error = format("an '{}' needs {} words, but SPIR-V allows {}", spirv::name(failure.op),
                            failure.words, spirv::kMaxInstructionWords)};
  } catch (const ir::VersionTooOld& failure) {
    return {.error = format("the shader needs '{0}', and so SPIR-V 1.{1}: raise '--target-env' or "
                            "pass '--target-spv=spv1.{1}'",
                            failure.feature, failure.needed_minor)};
  }
}

void release_derivable_requirements(ir::Module& module) {
  ir::Requirements declared = std::exchange(module.declared, {});
  module.preferred = declared;
  try {
    const ir::Requirements derived = Writer(module, {}).write_contents();
    std::erase_if(declared.capabilities,
                  [&](spirv::Capability capability) { return derived.has(capability); });
    for (const std::string& extension : derived.extensions) {
      std::erase(declared.extensions, extension);
    }
  } catch (const InstructionTooLong&) {
    // write() will report it.
  }
  module.declared = std::move(declared);
}

}  // namespace gliss::binary
