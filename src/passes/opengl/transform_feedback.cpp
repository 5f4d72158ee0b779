#include "passes/opengl/transform_feedback.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/format.h"
#include "base/stage_words.h"
#include "ir/decorations.h"
#include "ir/layout.h"
#include "ir/types.h"
#include "passes/opengl/output_names.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

constexpr uint32_t kComponentBytes = 4;

struct CapturedPart {
  OutputPart part;
  ir::Capture capture;
};

// Of a type that holds no struct.
uint32_t scalar_bytes(const ir::Module& module, Value type) {
  return bit_width(*ir::scalar_type_of(module, ir::without_arrays(module, type))) / 8;
}

uint64_t captured_bytes(ir::Module& module, Value type) {
  const Value element = ir::without_arrays(module, type);
  const bool is_matrix = module.op(element) == Op::TypeMatrix;
  const uint64_t scalars = is_matrix
                               ? *ir::part_count(module, element) *
                                     ir::component_count(module, ir::element_type(module, element))
                               : ir::component_count(module, element);
  const uint64_t count =
      std::min<uint64_t>(ir::Layouts(module).element_count(type).value_or(1), UINT32_MAX);
  return count * scalars * scalar_bytes(module, type);
}

uint32_t stream_of(const ir::Module& module, Value variable) {
  return module.decoration_value(variable, Decoration::Stream).value_or(0);
}

void mark_captured(ir::Module& module, Value variable, const ir::Capture& capture) {
  module.decorate(variable, Decoration::XfbBuffer, capture.buffer);
  module.decorate(variable, Decoration::XfbStride, capture.stride);
  module.decorate(variable, Decoration::Offset, capture.offset);
}

// Makes an output for each scalar or vector, so that they can share locations. Recurses for each
// array dimension.
void capture_copy(ir::Builder& builder, const OutputPart& part, ir::Capture capture) {
  ir::Module& module = builder.module();
  if (ir::is_array(module, part.type) || module.op(part.type) == Op::TypeMatrix) {
    OutputPart inner = {part.variable, part.path, ir::element_type(module, part.type)};
    const std::string name = capture.name;
    inner.path.push_back(0);
    for (; inner.path.back() < *ir::part_count(module, part.type); ++inner.path.back()) {
      capture.name = format("{}[{}]", name, inner.path.back());
      capture_copy(builder, inner, capture);
      capture.offset += static_cast<uint32_t>(captured_bytes(module, inner.type));
    }
    return;
  }
  const Value copy = builder.global_variable(StorageClass::Output, part.type);
  const std::string name = "captured." + capture.name;
  module.set_name(copy, name);
  module.interface.add({.variable = copy, .name = name, .role = InterfaceRole::CapturedCopy});
  mark_captured(module, copy, capture);
  if (const uint32_t stream = stream_of(module, part.variable)) {
    module.decorate(copy, Decoration::Stream, stream);
  }
  std::vector<Value> indices;
  for (const uint32_t index : part.path) {
    indices.push_back(builder.uint_constant(index));
  }
  at_each_vertex(builder, [&] {
    builder.store(copy, builder.load(builder.access_chain(part.variable, indices)));
  });
}

// Gives each name its buffer and offset, by the rules of glTransformFeedbackVaryings.
class CapturePlanner {
 public:
  CapturePlanner(const Program& program, StageModule& stage)
      : stage_(stage), module_(stage.module), diagnostics_(program.diagnostics(stage)) {}

  std::vector<CapturedPart> plan(const FeedbackVaryings& varyings) {
    for (const std::string& name : varyings.names) {
      if (varyings.is_separate || is_webgl(stage_.options.dialect) || !follow_marker(name)) {
        add(name);
        buffer_ += varyings.is_separate ? 1 : 0;
      }
    }
    for (CapturedPart& each : parts_) {
      finish(each);
    }
    return std::move(parts_);
  }

 private:
  // ARB_transform_feedback3 has these names, which capture nothing.
  bool follow_marker(std::string_view name) {
    if (name == "gl_NextBuffer") {
      ++buffer_;
      return true;
    }
    for (uint32_t count = 1; count <= 4; ++count) {
      if (name == format("gl_SkipComponents{}", count)) {
        take_room(name, uint64_t{count} * kComponentBytes);
        return true;
      }
    }
    return false;
  }

  uint32_t take_room(std::string_view name, uint64_t bytes) {
    const Limits& limits = stage_.options.limits;
    if (int64_t{buffer_} >= limits[Limit::MaxTransformFeedbackBuffers]) {
      diagnostics_.fatal({}, "feedback-past-limit"_diag,
                         "'{}' would go to transform feedback buffer {}, but there are only {}",
                         name, buffer_, limits[Limit::MaxTransformFeedbackBuffers]);
    }
    const int most =
        std::clamp(limits[Limit::MaxTransformFeedbackInterleavedComponents], 0, int{UINT16_MAX});
    const uint32_t offset = sizes_[buffer_];
    if (offset + bytes > static_cast<uint64_t>(most) * kComponentBytes) {
      diagnostics_.fatal({}, "feedback-past-limit"_diag,
                         "with '{}', transform feedback buffer {} takes more than {} components",
                         name, buffer_, most);
    }
    sizes_[buffer_] += static_cast<uint32_t>(bytes);
    return offset;
  }

  void add(const std::string& name) {
    const std::optional<OutputPart> part = find_output(module_, name);
    if (!part) {
      diagnostics_.fatal({}, "feedback-unknown-name"_diag,
                         "transform feedback cannot capture '{}': the {} shader has no such output",
                         name, kStageWords[static_cast<size_t>(stage_.stage)].view());
    }
    if (module_.op(ir::without_arrays(module_, part->type)) == Op::TypeStruct) {
      diagnostics_.fatal({}, "feedback-of-struct"_diag,
                         "transform feedback cannot capture '{}' whole: name its members", name);
    }
    for (const auto& [earlier, capture] : parts_) {
      if (earlier.meets(*part)) {
        diagnostics_.fatal({}, "feedback-captured-twice"_diag,
                           "transform feedback cannot capture '{}', since it has '{}' already",
                           name, capture.name);
      }
      if (capture.buffer == buffer_ &&
          stream_of(module_, earlier.variable) != stream_of(module_, part->variable)) {
        diagnostics_.fatal({}, "feedback-mixes-streams"_diag,
                           "'{}' and '{}' are of different streams, so they cannot share a buffer",
                           capture.name, name);
      }
    }
    const uint32_t offset = take_room(name, captured_bytes(module_, part->type));
    parts_.push_back({*part, {name, part->type, buffer_, offset}});
  }

  // OpenGL leaves such a capture undefined, and Vulkan forbids it.
  void finish(CapturedPart& each) {
    ir::Capture& capture = each.capture;
    capture.stride = sizes_[capture.buffer];
    const uint32_t alignment = scalar_bytes(module_, capture.type);
    if (capture.offset % alignment != 0 || capture.stride % alignment != 0) {
      diagnostics_.fatal({}, "feedback-misaligned"_diag,
                         "'{}' must be captured at a multiple of {} bytes in every vertex; pad the "
                         "buffer with 'gl_SkipComponents1'",
                         capture.name, alignment);
    }
  }

  const StageModule& stage_;
  ir::Module& module_;
  Diagnostics& diagnostics_;
  uint32_t buffer_ = 0;
  // In bytes, by buffer.
  std::map<uint32_t, uint32_t> sizes_;
  std::vector<CapturedPart> parts_;
};

void capture_by_name(const Program& program, StageModule& stage, const FeedbackVaryings& varyings) {
  ir::Module& module = stage.module;
  ir::Builder builder(module);
  for (const auto& [part, capture] : CapturePlanner(program, stage).plan(varyings)) {
    if (part.path.empty() && !ir::is_array(module, part.type) &&
        !ir::built_in(module, part.variable)) {
      mark_captured(module, part.variable, capture);
    } else {
      capture_copy(builder, part, capture);
    }
    module.interface.captures.push_back(capture);
  }
  if (!module.interface.captures.empty()) {
    module.entry_points.front().modes.push_back({spirv::ExecutionMode::Xfb});
  }
}

// `subject` is the part's variable, or its member of a block.
void note_layout(ir::Builder& builder, ir::Subject subject, const OutputPart& part,
                 ir::Capture capture) {
  ir::Module& module = builder.module();
  const std::optional<uint32_t> offset = module.decoration_value(subject, Decoration::Offset);
  if (!offset) {
    return;
  }
  capture.type = part.type;
  capture.offset = *offset;
  capture.stride = module.decoration_value(part.variable, Decoration::XfbStride).value_or(0);
  if (ir::built_in(module, subject)) {
    module.remove_decoration(subject, Decoration::Offset);
    capture_copy(builder, part, capture);
  }
  module.interface.captures.push_back(std::move(capture));
}

void capture_by_layout(ir::Module& module) {
  ir::Builder builder(module);
  for (const Value output : variables_in(module, StorageClass::Output)) {
    const std::optional<uint32_t> buffer = module.decoration_value(output, Decoration::XfbBuffer);
    if (!buffer) {
      continue;
    }
    const ir::InterfaceVariable* record = module.interface.find(output);
    const std::string name(record != nullptr ? record->name : module.name(output));
    const Value stored = ir::stored_type(module, output);
    const Value block = ir::without_arrays(module, stored);
    note_layout(builder, output, {output, {}, stored}, {.name = name, .buffer = *buffer});
    if (!module.has_decoration(block, Decoration::Block)) {
      continue;
    }
    // Each element of an array of blocks goes to the next buffer.
    const uint64_t count = ir::Layouts(module).element_count(stored).value_or(1);
    const std::vector<std::string>& members = module.interface.member_names.at(block.index);
    for (uint32_t element = 0; element < count; ++element) {
      const std::string prefix = stored == block ? name + "." : format("{}[{}].", name, element);
      for (uint32_t member = 0; member < members.size(); ++member) {
        const bool is_builtin = ir::built_in(module, {block, member}).has_value();
        note_layout(
            builder, {block, member}, {output, {member}, ir::part_type(module, block, member)},
            {.name = (is_builtin ? "" : prefix) + members[member], .buffer = *buffer + element});
      }
    }
  }
}

}  // namespace

void capture_outputs(const Program& program, StageModule& stage, const FeedbackVaryings& varyings) {
  if (stage.module.entry_points.front().find_mode(spirv::ExecutionMode::Xfb) == nullptr) {
    capture_by_name(program, stage, varyings);
    return;
  }
  if (!varyings.names.empty()) {
    program.diagnostics(stage).warning({}, "feedback-names-overridden"_diag,
                                       "the shader has 'xfb' layouts, so as in OpenGL the names "
                                       "for transform feedback do not count");
  }
  capture_by_layout(stage.module);
}

}  // namespace gliss::passes
