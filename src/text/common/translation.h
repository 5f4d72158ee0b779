// What the driver hands to a text back end, and what it gets back.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/diagnostics.h"
#include "base/static_table.h"
#include "gliss/text.h"
#include "ir/module.h"
#include "passes/runner.h"

namespace gliss::text {

inline std::string_view host_value_name(TextHostValue::Meaning meaning) {
  static constexpr InlineText<23> kNames[] = {"gliss_first_instance", "gliss_base_vertex",
                                              "gliss_draw_index"};
  return kNames[static_cast<size_t>(meaning)].view();
}

// One stage on its way to text. The driver's passes have run, and the optimiser if it was asked
// for. The module has one entry point and no debug instructions; the back end may change it freely.
// Module::interface is filled in for source text, and empty for a module that was read.
struct Translation {
  ir::Module& module;
  const TextOptions& options;
  Diagnostics& diagnostics;
  const passes::PassRunner& run;
  Stage stage = Stage::Vertex;
  // The shader was written for OpenGL, so InstanceIndex stands for gl_InstanceID, which counts
  // from 0, and BaseVertex is OpenGL's.
  bool is_from_opengl = false;
  // The module is even SPIR-V for OpenGL, so its execution modes mean what they mean there.
  bool has_opengl_target = false;
  // The depth in gl_Position is from 0 to w, and must leave this stage from -w to w. The driver's
  // passes have made every other change of coordinates.
  bool widens_depth = false;
  // The stage before this one was translated apart, and so has already done that.
  bool narrows_input_depth = false;
  // For WGSL, in a linked program of a vertex and a fragment shader, the other one. Its back end
  // may have run.
  ir::Module* joined_stage = nullptr;
  // For OpenGL, the program's stages before this one, whose bindings it must agree with.
  std::span<const TextStage> earlier_stages;
  // For the back end to fill in, but for its language.
  TextMapping mapping;

  // Where an instruction, a function or a global variable is in the source. Empty if unknown.
  Span span_of(ir::Value value) const {
    const ir::InterfaceVariable* record = module.interface.find(value);
    return record != nullptr ? record->span : module.position(module[value].position).span;
  }

  // Where the host wants a resource, if it has said.
  std::optional<BindingSlot> chosen_place(const ResourceOrigin& origin) const {
    std::optional<BindingSlot> place;
    for (const ResourcePlacement& placement : options.placements) {
      if (placement.origin == origin) {
        place = placement.target;
      }
    }
    return place;
  }
};

}  // namespace gliss::text
