#include "binary/read.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "binary/decoder.h"
#include "binary/read_annotations.h"
#include "binary/read_positions.h"
#include "binary/word_stream.h"
#include "ir/control_flow.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/verify.h"
#include "spirv/limits.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::Op;

// Keeps the work of matching execution modes to entry points, and of declaring, bounded.
constexpr size_t kMaxEntryPoints = 4096;
constexpr size_t kMaxExtensions = 1024;

class Reader {
 public:
  Reader(const WordStream& stream, ir::Module& module)
      : stream_(stream),
        module_(module),
        decoder_(stream, module),
        annotations_(stream, decoder_, module),
        positions_(module) {}

  void read_all() {
    read_version();
    for (const RawInstruction& instruction : stream_.instructions()) {
      // An opcode that the grammar lacks hides its result, which would then look undefined.
      if (!spirv::shape(instruction.op).is_known) {
        decoder_.operands(instruction);
      }
    }
    for (const RawInstruction& instruction : stream_.instructions()) {
      read(instruction);
    }
    if (function_) {
      fail(stream_.size(), "module-truncated"_diag,
           "the module is truncated: it ends inside a function");
    }
    for (const RawInstruction* instruction : entry_instructions_) {
      read_entry_instruction(*instruction);
    }
    annotations_.apply_all();
    if (!has_memory_model_ || module_.entry_points.empty()) {
      fail(stream_.size(), "module-layout"_diag, "the module has no '{}'",
           has_memory_model_ ? "OpEntryPoint" : "OpMemoryModel");
    }
    if (const auto violation = ir::verify(module_, ir::VerifyScope::Everything)) {
      fail(decoder_.offset_of(violation->value), violation->name, "{}", violation->message);
    }
    annotations_.move_streams();
    module_.has_closed_requirements = true;
  }

 private:
  void read_version() {
    const uint32_t version = stream_.version();
    if ((version & 0xFF0000FF) != 0 || version < static_cast<uint32_t>(SpirvVersion::V1_0)) {
      fail(1, "module-not-spirv"_diag, "{:#010x} is not a SPIR-V version", version);
    }
    if (version > static_cast<uint32_t>(SpirvVersion::V1_6)) {
      fail_as_unknown(1,
                      format("SPIR-V {}.{} is newer than 1.6", version >> 16, version >> 8 & 0xFF));
    }
    module_.version = static_cast<SpirvVersion>(version);
  }

  void read(const RawInstruction& instruction) {
    const Op op = instruction.op;
    if (AnnotationReader::is_annotation(op)) {
      annotations_.defer(instruction);
      return;
    }
    if (op == Op::EntryPoint || op == Op::ExecutionMode || op == Op::ExecutionModeId) {
      entry_instructions_.push_back(&instruction);
      return;
    }
    if (op == Op::TypeForwardPointer) {
      read_forward_pointer(instruction);
      return;
    }
    const ir::Operands operands = decoder_.operands(instruction);
    if (op == Op::Nop || positions_.read(instruction, operands) ||
        read_header(instruction, operands)) {
      return;
    }
    if (op == Op::Undef) {
      decoder_.define(instruction, operands,
                      !annotations_.has_other_decorations(instruction.result));
    } else if (function_ || op == Op::Function) {
      read_in_function(instruction, operands);
    } else {
      read_global(instruction, operands);
    }
  }

  // Gives false unless the instruction describes the module as a whole.
  bool read_header(const RawInstruction& instruction, ir::Operands operands) {
    switch (instruction.op) {
      case Op::Capability:
        read_capability(instruction, static_cast<spirv::Capability>(operands[0].index));
        return true;
      case Op::Extension:
        if (module_.declared.extensions.size() == kMaxExtensions) {
          fail(instruction.offset, "module-limit"_diag, "the module has more than {} extensions",
               kMaxExtensions);
        }
        module_.declared.add_extension(ir::string_operand(operands));
        return true;
      case Op::ExtInstImport:
        read_import(instruction, ir::string_operand(operands));
        return true;
      case Op::MemoryModel:
        has_memory_model_ = true;
        module_.memory_model = static_cast<spirv::MemoryModel>(operands[1].index);
        return true;
      case Op::SamplerImageAddressingModeNV:
        module_.bindless_handle_bits = operands[0].index;
        return true;
      case Op::String:
        decoder_.define(instruction, operands, /*is_shared=*/true);
        return true;
      case Op::Source:
        read_source(operands);
        return true;
      case Op::SourceContinued:
        if (module_.sources.empty()) {
          fail(instruction.offset, "module-layout"_diag,
               "'OpSourceContinued' follows no 'OpSource'");
        }
        module_.sources.back().text += ir::string_operand(operands);
        return true;
      case Op::SourceExtension:
        module_.source_extensions.emplace_back(ir::string_operand(operands));
        return true;
      case Op::ModuleProcessed:
        module_.processes.emplace_back(ir::string_operand(operands));
        return true;
      default:
        return false;
    }
  }

  void read_capability(const RawInstruction& instruction, spirv::Capability capability) {
    if (capability == spirv::Capability::Kernel || capability == spirv::Capability::Addresses ||
        capability == spirv::Capability::Linkage || capability == spirv::Capability::GraphARM) {
      fail_as_unknown(instruction.offset,
                      format("the capability '{}' is not one of a complete shader",
                             spirv::name(spirv::OperandKind::Capability, instruction.operands[0])));
    }
    module_.declare(capability);
  }

  void read_import(const RawInstruction& instruction, std::string_view name) {
    // The operands of a non-semantic instruction are all ids, whatever its set.
    if (!spirv::find_instruction_set(name) && !name.starts_with("NonSemantic.")) {
      fail_as_unknown(instruction.offset, format("the instruction set '{}' is unknown", name));
    }
    decoder_.bind(instruction, module_.import(name));
  }

  void read_source(ir::Operands operands) {
    ir::Source& source = module_.sources.emplace_back();
    source.language = static_cast<spirv::SourceLanguage>(operands[0].index);
    source.version = operands[1].index;
    if (operands.size() > 2) {
      source.file = operands[2];
      source.text = ir::string_operand(operands.subspan(3));
    }
  }

  void read_entry_instruction(const RawInstruction& instruction) {
    const ir::Operands operands = decoder_.operands(instruction);
    if (instruction.op != Op::EntryPoint) {
      read_mode(instruction, operands);
      return;
    }
    if (module_.entry_points.size() == kMaxEntryPoints) {
      fail(instruction.offset, "module-limit"_diag, "the module has more than {} entry points",
           kMaxEntryPoints);
    }
    const std::string_view name = ir::string_operand(operands.subspan(2));
    const ir::Operands interface = operands.subspan(2 + name.size() / sizeof(uint32_t) + 1);
    module_.entry_points.push_back({.model = static_cast<spirv::ExecutionModel>(operands[0].index),
                                    .function = operands[1],
                                    .name = std::string(name),
                                    .interface = {interface.begin(), interface.end()}});
  }

  void read_mode(const RawInstruction& instruction, ir::Operands operands) {
    const ir::Mode mode{.mode = static_cast<spirv::ExecutionMode>(operands[1].index),
                        .operands = {operands.begin() + 2, operands.end()},
                        .operands_are_ids = decoder_.has_ids_from(2)};
    bool has_entry_point = false;
    for (ir::EntryPoint& entry : module_.entry_points) {
      if (entry.function == operands[0]) {
        entry.modes.push_back(mode);
        has_entry_point = true;
      }
    }
    if (!has_entry_point) {
      fail(instruction.offset, "module-layout"_diag,
           "an execution mode is for something that is not an entry point");
    }
  }

  void read_forward_pointer(const RawInstruction& instruction) {
    constexpr auto kStorage = static_cast<uint32_t>(spirv::StorageClass::PhysicalStorageBuffer);
    const std::span<const uint32_t> words = instruction.operands;
    const RawInstruction* pointer = words.size() == 2 ? stream_.definition(words[0]) : nullptr;
    const bool is_pointer = pointer != nullptr && pointer->op == Op::TypePointer &&
                            pointer->operands.size() == 2 && pointer->operands[0] == kStorage;
    const RawInstruction* pointee = is_pointer ? stream_.definition(pointer->operands[1]) : nullptr;
    if (pointee == nullptr || pointee->op != Op::TypeStruct) {
      fail(instruction.offset, "module-operand-kind"_diag,
           "'OpTypeForwardPointer' needs a 'PhysicalStorageBuffer' pointer to a struct");
    }
    const Value value = decoder_.reserve(words[0], instruction);
    if (module_[value].is_erased()) {
      module_.rewrite(value, Op::TypePointer, {}, {ir::literal(kStorage), Value{}});
    }
  }

  void read_global(const RawInstruction& instruction, ir::Operands operands) {
    const Op op = instruction.op;
    if (instruction.result == 0 || op == Op::Label || op == Op::FunctionParameter) {
      fail(instruction.offset, "module-layout"_diag, "'{}' must be inside a function",
           spirv::name(op));
    }
    const bool is_decorated = annotations_.has_other_decorations(instruction.result);
    if (spirv::is_type(op)) {
      read_type(instruction, operands, is_decorated);
      return;
    }
    const bool is_constant = spirv::is_constant(op);
    const bool is_shared = is_constant && !ir::is_spec_constant(op) && !is_decorated;
    const Value value = decoder_.define(instruction, operands, is_shared);
    // A constant's SpecId or BuiltIn is a part of the interface even if no code uses it.
    if (!is_constant || is_decorated) {
      module_.append({}, value);
    }
  }

  void read_type(const RawInstruction& instruction, ir::Operands operands, bool is_decorated) {
    const Op op = instruction.op;
    const bool may_repeat = op == Op::TypeArray || op == Op::TypeRuntimeArray ||
                            op == Op::TypePointer || op == Op::TypeUntypedPointerKHR;
    const bool is_shared = op != Op::TypeStruct && !(may_repeat && is_decorated);
    const Value type =
        decoder_.define(instruction, operands, is_shared,
                        may_repeat ? annotations_.array_stride(instruction.result) : 0);
    uint32_t depth = 0;
    ir::for_each_id_operand(
        module_, type, [&](Value part) { depth = std::max(depth, type_depths_.get(part) + 1); });
    // A buffer reference ends the nesting, since the struct that it points at may hold it.
    const bool is_reference =
        ir::storage_class(module_, type) == spirv::StorageClass::PhysicalStorageBuffer &&
        module_.op(ir::pointee_type(module_, type)) == Op::TypeStruct;
    type_depths_[type] = is_reference ? 0 : depth;
    if (depth > spirv::kMaxTypeDepth + 2) {
      fail(instruction.offset, "module-limit"_diag, "types are nested more than {} deep",
           spirv::kMaxTypeDepth);
    }
  }

  void read_in_function(const RawInstruction& instruction, ir::Operands operands) {
    const Op op = instruction.op;
    const bool is_between_blocks = op == Op::Function || op == Op::FunctionParameter ||
                                   op == Op::Label || op == Op::FunctionEnd;
    if (is_between_blocks == static_cast<bool>(block_) || (op == Op::Function && function_)) {
      fail(instruction.offset, "module-layout"_diag, "'{}' is {}", spirv::name(op),
           block_ ? "in a block that has not been terminated" : "not in a block");
    }
    if (op == Op::FunctionEnd) {
      function_ = {};
      positions_.reset();
      return;
    }
    const Value value = decoder_.define(instruction, operands);
    module_[value].position = positions_.current();
    if (op == Op::Function) {
      module_.append({}, value);
      function_ = value;
    } else if (is_between_blocks) {
      module_.append(function_, value);
      block_ = op == Op::Label ? value : Value{};
    } else {
      check_targets_differ(instruction, value);
      append_to_block(value);
    }
  }

  // Passes may leave such a branch for a later one to fold, so this is not the verifier's rule.
  void check_targets_differ(const RawInstruction& instruction, Value value) const {
    if (instruction.op == Op::BranchConditional && module_.version >= SpirvVersion::V1_6 &&
        ir::BranchConditional(module_, value).if_true() ==
            ir::BranchConditional(module_, value).if_false()) {
      fail(instruction.offset, "module-control-flow"_diag,
           "from SPIR-V 1.6, 'OpBranchConditional' needs two different targets");
    }
  }

  void append_to_block(Value value) {
    ir::Instruction& instruction = module_[value];
    // Interning can make one type of two arrays that the producer declared apart.
    if (instruction.op == Op::CopyLogical &&
        module_.type_of(ir::Unary(instruction).operand()) == instruction.type) {
      instruction.op = Op::CopyObject;
    }
    module_.append(block_, value);
    if (ir::is_terminator(instruction.op)) {
      block_ = {};
      positions_.reset();
    }
  }

  const WordStream& stream_;
  ir::Module& module_;
  Decoder decoder_;
  AnnotationReader annotations_;
  PositionReader positions_;
  std::vector<const RawInstruction*> entry_instructions_;
  IdMap<ir::Instruction, uint32_t> type_depths_;
  bool has_memory_model_ = false;
  Value function_;
  Value block_;
};

}  // namespace

std::string ReadError::text() const { return format("word {}: {}", word_offset, message); }

std::optional<ReadError> read(std::span<const uint32_t> words, ir::Module& module) {
  try {
    const WordStream stream(words);
    Reader(stream, module).read_all();
    return std::nullopt;
  } catch (ReadError& error) {
    return std::move(error);
  }
}

}  // namespace gliss::binary
