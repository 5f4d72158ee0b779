#include "glsl/check/interface/default_layouts.h"

#include <array>
#include <optional>

#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/transform_feedback.h"

namespace gliss::glsl {
namespace {

// To a driver, each declaration gives the whole size, with 1 for the axes that it leaves out.
void check_whole_workgroup(Context& context, const WrittenQualifiers& written,
                           const WorkgroupSize& earlier) {
  const std::array<bool, 3> is_written = {has_layout_argument(context, written, "local_size_x"),
                                          has_layout_argument(context, written, "local_size_y"),
                                          has_layout_argument(context, written, "local_size_z")};
  for (size_t axis = 0; axis < is_written.size() && is_written != std::array<bool, 3>{}; ++axis) {
    if (!is_written[axis] && earlier.size[axis] != 1) {
      // GLSL 4.60 section 4.4.1.4: all declarations give the same size.
      context.error(written.span, "workgroup-sizes-differ"_diag,
                    "this workgroup size differs from the one declared before");
      return;
    }
  }
}

}  // namespace

void declare_defaults(Context& context, WrittenQualifiers& written) {
  const Storage storage = written.storage_or(Storage::Global);
  if (written.has(Qualifier::CopyIn) && written.has(Qualifier::CopyOut)) {
    // GLSL 4.60 section 4.3.6: no interface is both input and output.
    context.error(written.span, "inout-not-parameter"_diag,
                  "only a parameter can be both 'in' and 'out'");
    return;
  }
  if (written.layout.empty()) {
    // GLSL 4.60 section 4.13 allows it, but it is usually what is left of a mistake.
    context.diagnostics.warning(written.span, "declares-nothing"_diag,
                                "this declaration declares nothing");
    return;
  }
  if (!context.scopes.is_global()) {
    // GLSL 4.60 section 4.4: a default holds for the rest of the shader, whatever the scope.
    context.error(written.span, "default-layout-not-global"_diag,
                  "a default layout can be declared only at global scope");
    return;
  }
  drop_ignored_qualifiers(context, written, Qualified::Default, storage);
  if (written.precision != Precision::None) {
    // GLSL 4.60 section 4.7.4: default precisions have a statement of their own.
    context.error(written.span, "precision-on-default-layout"_diag,
                  "a default layout cannot have a precision");
  }
  forbid(context, written, written.flags - kDirections, "a default layout");
  InterfaceState& state = context.interface_state;
  const WorkgroupSize earlier_size = context.shader.workgroup;
  Layout unused;
  Layout& defaults = storage == Storage::Uniform  ? state.uniform_defaults
                     : storage == Storage::Buffer ? state.buffer_defaults
                     : storage == Storage::Out    ? state.output_defaults
                                                  : unused;
  const std::optional<Layout> applied =
      apply_layout(context, written, {storage, LayoutPlace::Default}, defaults);
  if (!applied) {
    return;
  }
  if ((storage == Storage::In || storage == Storage::Out) &&
      (applied->packing || applied->order != MatrixOrder::Inherited)) {
    // GLSL 4.60 section 4.4.5: packing and matrix order describe memory that the host sees.
    context.error(written.span, "block-has-no-memory-layout"_diag,
                  "inputs and outputs have no memory layout");
    return;
  }
  if (context.language.follows(kDriverRules)) {
    check_whole_workgroup(context, written, earlier_size);
  }
  defaults = *applied;
  if (storage == Storage::Out) {
    declare_capture_buffer(context, defaults, written.span);
    defaults.xfb_stride.reset();
  }
  if (storage == Storage::Uniform && defaults.packing == layout::Packing::Std430) {
    // GLSL 4.60 section 4.4.5 keeps `std430` for storage blocks. GL_EXT_scalar_block_layout lifts
    // that.
    context.require(only(Ext::EXT_scalar_block_layout), written.span, "'std430' on uniform blocks");
  }
}

}  // namespace gliss::glsl
