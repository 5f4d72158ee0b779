#include "glsl/check/interface/transform_feedback.h"

#include <algorithm>

#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

CaptureBuffer& find_buffer(Context& context, uint32_t index) {
  std::vector<CaptureBuffer>& buffers = context.interface_state.capture_buffers;
  const auto found = std::find_if(buffers.begin(), buffers.end(), [&](const CaptureBuffer& buffer) {
    return buffer.index == index;
  });
  return found != buffers.end() ? *found : buffers.emplace_back(CaptureBuffer{.index = index});
}

// Returns the end of the capture.
uint64_t capture(Context& context, uint32_t buffer_index, uint64_t offset, TypeId type, Span span) {
  InterfaceState& state = context.interface_state;
  const layout::Footprint footprint = state.footprints.in_transform_feedback(type);
  const Claim claim = {
      .space = buffer_index, .first = offset, .end = offset + footprint.size, .span = span};
  imply_mode(context, spirv::ExecutionMode::Xfb);
  if (context.types[type].is_unsized_array()) {
    // GLSL 4.60 section 4.4.2.1: later offsets and the stride depend on it.
    context.error(span, "array-needs-size"_diag, "an array needs a size to be captured");
    return claim.end;
  }
  if (offset % footprint.alignment != 0) {
    // GLSL 4.60 section 4.4.2.1: a capture is aligned to its largest component.
    context.error(span, "xfb-offset-misaligned"_diag,
                  "the 'xfb_offset' of '{}' must be a multiple of {}", context.type_name(type),
                  footprint.alignment);
    return claim.end;
  }
  for (const Claim& earlier : state.captures) {
    if (earlier.meets(claim)) {
      // GLSL 4.60 section 4.4.2.1: captures do not share bytes.
      context
          .error(span, "xfb-overlap"_diag, "this capture overlaps another in buffer {}",
                 buffer_index)
          .note(earlier.span, "captured here");
      return claim.end;
    }
  }
  state.captures.push_back(claim);
  layout::Footprint& captured = find_buffer(context, buffer_index).captured;
  captured = {std::max(captured.size, claim.end),
              std::max(captured.alignment, footprint.alignment)};
  return claim.end;
}

// GLSL 4.60 section 4.4.2.1: each element of an array of blocks goes to the next buffer. Returns
// the end of the capture.
uint64_t capture_member(Context& context, const Layout& outer, uint64_t elements, uint64_t offset,
                        const Member& member) {
  const size_t errors = context.diagnostics.error_count();
  uint64_t end = offset;
  for (uint64_t element = 0; element < elements && context.diagnostics.error_count() == errors;
       ++element) {
    const auto buffer = static_cast<uint32_t>(*outer.xfb_buffer + element);
    if (element != 0) {
      declare_capture_buffer(context, {.xfb_buffer = buffer}, member.span);
    }
    end = capture(context, buffer, offset, member.type, member.span);
  }
  return end;
}

// Returns whether any member is captured. `elements` counts the blocks of an array.
bool place_members(Context& context, StructId block, const Layout& outer, uint64_t elements) {
  Footprints& footprints = context.interface_state.footprints;
  std::optional<uint64_t> next = outer.xfb_offset;
  bool any_captured = false;
  for (Member& member : context.types[block].members) {
    Layout layout = context.types[member.qualifiers.layout];
    if (layout.stream.value_or(*outer.stream) != *outer.stream) {
      // GLSL 4.60 section 4.4.2.3: a block is emitted as a whole.
      context.error(member.span, "member-stream"_diag,
                    "a member's stream must be its block's, which is {}", *outer.stream);
    }
    if (layout.xfb_buffer.value_or(*outer.xfb_buffer) != *outer.xfb_buffer) {
      // GLSL 4.60 section 4.4.2.1: a block is captured in one buffer.
      context.error(member.span, "member-xfb-buffer"_diag,
                    "a member's 'xfb_buffer' must be its block's, which is {}", *outer.xfb_buffer);
    }
    if (!next && !layout.xfb_offset && !layout.stream && !layout.xfb_buffer && !layout.xfb_stride) {
      continue;
    }
    if (layout.xfb_stride || layout.xfb_buffer) {
      layout.xfb_buffer = outer.xfb_buffer;
      declare_capture_buffer(context, layout, member.span);
    }
    if (next && !layout.xfb_offset) {
      const bool is_first = &member == context.types[block].members.data();
      const uint32_t alignment =
          is_first ? 1 : footprints.in_transform_feedback(member.type).alignment;
      layout.xfb_offset = static_cast<uint32_t>(layout::align_up(*next, alignment));
    }
    if (layout.xfb_offset) {
      const uint64_t end = capture_member(context, outer, elements, *layout.xfb_offset, member);
      next = next ? std::optional(end) : std::nullopt;
      any_captured = true;
    }
    layout.stream = layout.xfb_buffer = layout.xfb_stride = std::nullopt;
    member.qualifiers.layout = context.types.add_layout(layout);
  }
  return any_captured;
}

void settle_stride(Context& context, CaptureBuffer& buffer) {
  const uint32_t alignment = buffer.captured.alignment;
  const int64_t limit =
      4 * int64_t{context.language.limits()[Limit::MaxTransformFeedbackInterleavedComponents]};
  const uint64_t stride =
      buffer.stride ? *buffer.stride : layout::align_up(buffer.captured.size, alignment);
  const Span span = buffer.stride || context.interface_state.captures.empty()
                        ? buffer.stride_span
                        : context.interface_state.captures.back().span;
  if (stride < buffer.captured.size) {
    // GLSL 4.60 section 4.4.2.1: one vertex's captures end before the next vertex's start.
    context.error(span, "xfb-stride-too-small"_diag,
                  "buffer {} captures {} bytes, more than its 'xfb_stride' of {}", buffer.index,
                  buffer.captured.size, stride);
  } else if (stride % (buffer.captured.size != 0 ? alignment : 4) != 0) {
    // As glslc for a buffer that captures nothing, whose stride is never used.
    context.tolerate(buffer.captured.size == 0 ? kAsGlslc : RuleSet{}, span,
                     "xfb-stride-misaligned"_diag, "'xfb_stride' must be a multiple of {}",
                     buffer.captured.size != 0 ? alignment : 4);
  } else if (static_cast<int64_t>(stride) > limit) {
    // GLSL 4.60 section 4.4.2.1: the limit is `gl_MaxTransformFeedbackInterleavedComponents` words.
    context.error(span, "xfb-stride-range"_diag,
                  "the stride of buffer {} is {}, over the limit of {}", buffer.index, stride,
                  limit);
  }
  buffer.stride = static_cast<uint32_t>(stride);
}

}  // namespace

void declare_capture_buffer(Context& context, const Layout& layout, Span span) {
  if (!layout.xfb_buffer && !layout.xfb_stride) {
    return;
  }
  imply_mode(context, spirv::ExecutionMode::Xfb);
  const int64_t buffer_count = context.language.limits()[Limit::MaxTransformFeedbackBuffers];
  if (layout.xfb_buffer.value_or(0) >= buffer_count) {
    // GLSL 4.60 section 4.4.2.1: the limit is `gl_MaxTransformFeedbackBuffers`.
    context.error(span, "xfb-buffer-range"_diag, "'xfb_buffer' must be less than {}", buffer_count);
    return;
  }
  CaptureBuffer& buffer = find_buffer(context, layout.xfb_buffer.value_or(0));
  if (layout.xfb_stride && buffer.stride && buffer.stride != layout.xfb_stride) {
    // GLSL 4.60 section 4.4.2.1: the stride belongs to the buffer, wherever it is written.
    context
        .error(span, "xfb-strides-differ"_diag, "buffer {} already has a stride of {}",
               buffer.index, *buffer.stride)
        .note(buffer.stride_span, "declared here");
  } else if (layout.xfb_stride) {
    buffer.stride = layout.xfb_stride;
    buffer.stride_span = span;
  }
}

void place_output(Context& context, VariableId variable) {
  if (!kVertexPipeline.has(context.stage())) {
    return;
  }
  const Variable declared = context.shader[variable];
  const Layout& defaults = context.interface_state.output_defaults;
  Layout layout = context.shader.layout_of(variable);
  layout.stream = layout.stream.value_or(declared.is_builtin ? 0 : defaults.stream.value_or(0));
  if (layout.xfb_buffer || layout.xfb_stride) {
    layout.xfb_buffer = layout.xfb_buffer.value_or(defaults.xfb_buffer.value_or(0));
    declare_capture_buffer(context, layout, declared.span);
  }
  layout.xfb_buffer = layout.xfb_buffer.value_or(defaults.xfb_buffer.value_or(0));

  const TypeId element = context.types.without_arrays(declared.type);
  bool is_captured = layout.xfb_offset.has_value();
  if (context.types.is_block(element)) {
    // GLSL 4.60 section 4.4.2.1. As glslc, it is enough that each member is aligned.
    if (layout.xfb_offset.value_or(0) % 8 != 0 && context.types[element].has(Trait::Bits64) &&
        !context.tolerate(
            kAsGlslc, declared.span, "xfb-offset-misaligned"_diag,
            "the 'xfb_offset' of a block with 64-bit numbers must be a multiple of 8")) {
      return;
    }
    const TypeId blocks = per_vertex_type(context, declared.type, declared.qualifiers);
    is_captured = place_members(context, context.types[element].structure, layout,
                                context.types.element_count(blocks));
    layout.xfb_offset.reset();
  } else if (is_captured) {
    capture(context, *layout.xfb_buffer, *layout.xfb_offset, declared.type, declared.span);
  }
  layout.xfb_buffer = is_captured ? layout.xfb_buffer : std::nullopt;
  layout.xfb_stride.reset();
  layout.stream = layout.stream != 0U ? layout.stream : std::nullopt;
  context.shader[variable].qualifiers.layout = context.types.add_layout(layout);
}

void finish_transform_feedback(Context& context) {
  if (context.interface_state.capture_buffers.empty()) {
    return;
  }
  for (CaptureBuffer& buffer : context.interface_state.capture_buffers) {
    settle_stride(context, buffer);
  }
  for (const VariableId variable : context.shader.globals) {
    Layout layout = context.shader.layout_of(variable);
    if (layout.xfb_buffer) {
      layout.xfb_stride = find_buffer(context, *layout.xfb_buffer).stride;
      context.shader[variable].qualifiers.layout = context.types.add_layout(layout);
    }
  }
}

}  // namespace gliss::glsl
