#include "driver/text_steps.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/dialects.h"
#include "driver/pass_list.h"
#include "ir/operands.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "passes/specialize.h"
#include "reflect/reflect.h"
#include "text/glsl/write.h"
#include "text/wgsl/write.h"

namespace gliss::driver {
namespace {

bool has_opengl_source(const CompileOptions& options) {
  return is_for_opengl(options.dialect) || !options.target.is_vulkan();
}

bool keeps_coordinates(const CompileOptions& options, const TextOptions& text_options) {
  return text_options.keep_coordinates || options.gl_conventions.is_exact;
}

// The plan gives Vulkan's coordinates, in which Y = -1 is the image's first row. In WebGPU that is
// Y = 1, and all else is as in Vulkan.
void aim_at_webgpu(StagePlan& plan, const CompileOptions& options,
                   const TextOptions& text_options) {
  // Its points have one size.
  plan.supplies_point_size = false;
  if (plan.is_last_vertex_stage && !keeps_coordinates(options, text_options)) {
    plan.clip_space.negates_y = !plan.clip_space.negates_y;
    plan.clip_space.halves_depth |= !options.target.is_vulkan();
  }
}

// OpenGL's first row is at Y = -1 too, but gl_PointCoord counts from the other side.
void aim_at_opengl(StagePlan& plan, const passes::StageModule& stage,
                   const TextOptions& text_options) {
  const CompileOptions& options = stage.options;
  const bool is_from_opengl = has_opengl_source(options);
  // OpenGL has its own state for that.
  plan.supplies_point_size = false;
  if (is_from_opengl && !options.gl_conventions.depth_range) {
    plan.clip_space.halves_depth = false;
  }
  if (stage.stage == Stage::Fragment && options.target.is_vulkan() &&
      !keeps_coordinates(options, text_options)) {
    passes::WindowSpaceChange change = plan.window_space.value_or(passes::WindowSpaceChange{});
    change.flips_point_coord = !change.flips_point_coord;
    plan.window_space = change;
  }
}

bool has_constant_id(const ir::Module& module, uint32_t id) {
  for (const ir::Value global : module.globals()) {
    if (module.decoration_value(global, spirv::Decoration::SpecId) == id) {
      return true;
    }
  }
  return false;
}

// One list serves all stages, so each takes the constants that it has.
void fix_chosen_constants(const passes::Program& program, std::span<const Specialization> chosen,
                          const passes::PassRunner& run) {
  for (const Specialization& each : chosen) {
    if (std::ranges::none_of(program.stages, [&](const passes::StageModule& stage) {
          return has_constant_id(stage.module, each.id);
        })) {
      program.diagnostics(program.stages.front())
          .fatal({}, "specialization-id-unknown"_diag,
                 "there is no specialisation constant with the id {}", each.id);
    }
  }
  for (passes::StageModule& stage : program.stages) {
    std::vector<Specialization> own;
    for (const Specialization& each : chosen) {
      if (has_constant_id(stage.module, each.id)) {
        own.push_back(each);
      }
    }
    if (!own.empty()) {
      run("specialize", stage.module,
          [&] { passes::specialize(stage.module, own, program.diagnostics(stage)); });
    }
  }
}

// One list may serve many shaders, but only in the form that the language has.
void check_placements(const TextOptions& options, Diagnostics& diagnostics) {
  for (const auto& [origin, target] : options.placements) {
    const bool is_wgsl = options.language == TextLanguage::Wgsl;
    if (is_wgsl && origin.sampler) {
      diagnostics.fatal({}, "binding-has-no-effect"_diag,
                        "WGSL binds a texture and a separate sampler apart, so choose for each");
    }
    if (!is_wgsl && (origin.element != 0 || origin.part == ResourceOrigin::Part::Sampler)) {
      diagnostics.fatal({}, "binding-has-no-effect"_diag,
                        "OpenGL binds an array or a combined image sampler as a whole, so choose "
                        "for '{}.{}' itself",
                        origin.slot.set, origin.slot.binding);
    }
  }
}

void erase_debug_instructions(ir::Module& module) {
  const auto erase_if_debug = [&](ir::Value value) {
    if (ir::is_debug_info(module, value)) {
      module.erase(value);
    }
  };
  ir::for_each_instruction(module, erase_if_debug);
  for (const ir::Value global : module.globals()) {
    erase_if_debug(global);
  }
}

void erase_private_names(ir::Module& module) {
  for (const ir::Value global : module.globals()) {
    if (module.op(global) == ir::Op::Variable &&
        (ir::Variable(module, global).storage() == spirv::StorageClass::Private ||
         ir::Variable(module, global).storage() == spirv::StorageClass::Workgroup)) {
      module.set_name(global, "");
    }
  }
  for (const ir::Value function : module.functions()) {
    module.set_name(function, "");
    for (const ir::Value parameter : module.parameters(function)) {
      module.set_name(parameter, "");
    }
  }
  ir::for_each_instruction(module, [&](ir::Value value) { module.set_name(value, ""); });
}

}  // namespace

void prepare_for_text(Plan plan, const passes::Program& program, OptimizationLevel level,
                      const TextOptions& options, const passes::PassRunner& run) {
  check_placements(options, program.diagnostics(program.stages.front()));
  for (size_t index = 0; index < plan.stages.size(); ++index) {
    const passes::StageModule& stage = program.stages[index];
    refuse_for_library(stage.options, program.diagnostics(stage));
    // That pass goes by way of Vulkan's BaseInstance, which the other APIs lack.
    plan.stages[index].translates_draw_parameters = false;
    if (options.language == TextLanguage::Wgsl) {
      aim_at_webgpu(plan.stages[index], stage.options, options);
    } else {
      aim_at_opengl(plan.stages[index], stage, options);
    }
  }
  run_rewrites(plan, program, run);
  // After the rewrites, which add the constants that stand for OpenGL's state.
  fix_chosen_constants(program, options.specializations, run);
  if (level != OptimizationLevel::None) {
    run_optimizer(plan, level, program, run);
  }
  if (options.language != TextLanguage::Wgsl) {
    match_stages_for_opengl(plan, program, run);
  }
}

TextStage write_text(const Plan& plan, const passes::Program& program, size_t stage,
                     const TextOptions& options, const passes::PassRunner& run,
                     std::span<const TextStage> earlier_stages) {
  passes::StageModule& source = program.stages[stage];
  TextStage result = {.stage = source.stage};
  if (options.reflect) {
    result.reflection = reflection::describe_module(source.module);
  }
  if (source.sources == nullptr) {
    erase_debug_instructions(source.module);
  }
  if (options.strip_names) {
    erase_private_names(source.module);
  }
  const bool is_wgsl = options.language == TextLanguage::Wgsl;
  const bool is_from_opengl = has_opengl_source(source.options);
  const bool changes_depth = !is_wgsl &&
                             (!is_from_opengl || source.options.gl_conventions.depth_range) &&
                             !keeps_coordinates(source.options, options);
  text::Translation translation = {
      .module = source.module,
      .options = options,
      .diagnostics = program.diagnostics(source),
      .run = run,
      .stage = source.stage,
      .is_from_opengl = is_from_opengl,
      .has_opengl_target = !source.options.target.is_vulkan(),
      .widens_depth = changes_depth && plan.stages[stage].is_last_vertex_stage,
      // A control shader alone widens nothing, so an evaluation shader has nothing to undo.
      .narrows_input_depth =
          changes_depth && stage == 0 &&
          (source.stage == Stage::TessControl || source.stage == Stage::Geometry),
      .joined_stage = plan.stages.size() == 2 && plan.stages[1].is_joined_to_previous
                          ? &program.stages[1 - stage].module
                          : nullptr,
      .earlier_stages = earlier_stages,
      .mapping = {.language = options.language}};
  result.text = is_wgsl ? text::write_wgsl(translation) : text::write_glsl(translation);
  result.mapping = std::move(translation.mapping);
  return result;
}

}  // namespace gliss::driver
