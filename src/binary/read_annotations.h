// Reads names and decorations, which come before the ids that they are attached to.
#pragma once

#include <cstdint>
#include <vector>

#include "binary/decoder.h"
#include "binary/word_stream.h"
#include "ir/module.h"

namespace gliss::binary {

class AnnotationReader {
 public:
  AnnotationReader(const WordStream& stream, Decoder& decoder, ir::Module& module)
      : decoder_(decoder), module_(module), summaries_(stream.bound()) {}

  static bool is_annotation(spirv::Op op);

  // Takes note of an annotation, for apply_all().
  void defer(const RawInstruction& instruction);

  // What the deferred annotations say about an id, as far as that bears on its identity.
  uint32_t array_stride(uint32_t id) const { return summaries_[id].array_stride; }
  bool has_other_decorations(uint32_t id) const { return summaries_[id].has_other_decorations; }

  // Call once every id has been read. Spreads decoration groups over their targets.
  void apply_all();
  // Call once the module is known to be sound. Moves a Stream on a struct to its variables.
  void move_streams();

 private:
  struct Summary {
    uint32_t array_stride = 0;
    bool has_other_decorations = false;
  };

  void mark_decorated(uint32_t id);
  void apply(const RawInstruction& instruction);
  void apply_group(const RawInstruction& instruction);
  ir::Subject subject(const RawInstruction& instruction, ir::Value value, uint32_t member) const;
  void attach(const RawInstruction& instruction, ir::Subject subject, spirv::Decoration decoration,
              ir::Operands operands, ir::Annotation::Form form);

  Decoder& decoder_;
  ir::Module& module_;
  std::vector<Summary> summaries_;
  std::vector<const RawInstruction*> deferred_;
  std::vector<ir::Value> structs_with_stream_;
};

}  // namespace gliss::binary
