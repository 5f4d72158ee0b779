#include "driver/pass_list.h"

#include <map>
#include <optional>
#include <utility>

#include "base/self_checks.h"
#include "binary/write.h"
#include "ir/verify.h"
#include "passes/hide_mesh_counts.h"
#include "passes/link/attributes.h"
#include "passes/link/dead_varyings.h"
#include "passes/link/match_qualifiers.h"
#include "passes/link/narrow_varyings.h"
#include "passes/link/overlaps.h"
#include "passes/link/pack_varyings.h"
#include "passes/link/uniform_locations.h"
#include "passes/opengl/atomic_counters.h"
#include "passes/opengl/control_shader.h"
#include "passes/opengl/default_block.h"
#include "passes/opengl/draw_parameters.h"
#include "passes/opengl/fixed_function.h"
#include "passes/opengl/initializers.h"
#include "passes/opengl/legacy_outputs.h"
#include "passes/opengl/rectangle_textures.h"
#include "passes/opengl/specialize_calls.h"
#include "passes/opengl/split_copies.h"
#include "passes/opengl/split_descriptors.h"
#include "passes/opengl/split_per_vertex.h"
#include "passes/opengl/transform_feedback.h"
#include "passes/opengl/window_space.h"
#include "passes/optimize/pipeline.h"
#include "passes/safety/clamp_indices.h"
#include "passes/safety/zero_initialize.h"
#include "passes/select_entry_point.h"
#include "passes/specialize.h"

namespace gliss::driver {
namespace {

using passes::PassName;
using passes::StageModule;

// Calls passes in whichever of their forms they have: for a module, a stage, two stages or all.
class Steps {
 public:
  Steps(const Plan& plan, const passes::Program& program, const passes::PassRunner& run)
      : plan_(plan), program_(program), run_(run) {}

  template <typename Pass>
  void on(StageModule& stage, PassName name, const Pass& pass) const {
    run_(name, stage.module, [&] {
      if constexpr (std::is_invocable_v<Pass, ir::Module&>) {
        pass(stage.module);
      } else {
        pass(program_, stage);
      }
    });
  }

  // `planned` is a flag of the whole plan, or one of each stage's.
  template <typename Pass>
  void each(bool planned, PassName name, const Pass& pass) const {
    for (size_t index = 0; planned && index < plan_.stages.size(); ++index) {
      on(program_.stages[index], name, pass);
    }
  }
  template <typename Pass>
  void each(bool StagePlan::* planned, PassName name, const Pass& pass) const {
    for (size_t index = 0; index < plan_.stages.size(); ++index) {
      if (plan_.stages[index].*planned) {
        on(program_.stages[index], name, pass);
      }
    }
  }

  // On a stage and the one before it, if they are joined.
  template <typename Pass>
  void between(size_t consumer, PassName name, const Pass& pass) const {
    if (plan_.stages[consumer].is_joined_to_previous) {
      pass(program_, program_.stages[consumer - 1], program_.stages[consumer]);
      run_.finish(name, program_.stages[consumer - 1].module);
      run_.finish(name, program_.stages[consumer].module);
    }
  }
  template <typename Pass>
  void between(PassName name, const Pass& pass) const {
    for (size_t consumer = 1; consumer < plan_.stages.size(); ++consumer) {
      between(consumer, name, pass);
    }
  }

  template <typename Pass, typename... Arguments>
  void across(PassName name, const Pass& pass, const Arguments&... arguments) const {
    pass(program_, arguments...);
    for (StageModule& stage : program_.stages) {
      run_.finish(name, stage.module);
    }
  }

 private:
  const Plan& plan_;
  const passes::Program& program_;
  const passes::PassRunner& run_;
};

void translate_builtins(const Plan& plan, const passes::Program& program, const Steps& steps) {
  // While both blocks are still whole.
  steps.between("match-per-vertex", passes::match_per_vertex_blocks);
  steps.each(&StagePlan::translates_builtins, "place-legacy-outputs", passes::place_legacy_outputs);
  for (size_t index = 0; index < plan.stages.size(); ++index) {
    if (const uint32_t count = plan.stages[index].frag_color_copies; count > 1) {
      steps.on(program.stages[index], "broadcast-frag-color",
               [count](ir::Module& module) { passes::broadcast_frag_color(module, count); });
    }
  }
  // Makes the variables that the passes for the fixed functions look for.
  steps.each(&StagePlan::translates_builtins, "split-per-vertex", passes::split_per_vertex_blocks);
  steps.each(&StagePlan::translates_draw_parameters, "translate-draw-parameters",
             passes::translate_draw_parameters);
  // Only a fragment shader has it, and that is the last stage.
  if (const std::optional<passes::WindowSpaceChange> change = plan.stages.back().window_space) {
    steps.on(
        program.stages.back(), "change-window-space",
        [change](const auto&, StageModule& stage) { passes::change_window_space(stage, *change); });
  }
  steps.each(&StagePlan::emulates_fixed_function, "clip-by-planes", passes::clip_by_planes);
  steps.each(&StagePlan::emulates_fixed_function, "clamp-vertex-colors",
             passes::clamp_vertex_colors);
  if (plan.is_for_opengl) {
    steps.between("select-face-colors", passes::select_face_colors);
  }
  // It sees the colours clamped, but what the next three passes change as the shader wrote it.
  steps.each(&StagePlan::emulates_fixed_function, "capture-outputs",
             [&](const auto&, StageModule& stage) {
               passes::capture_outputs(program, stage, plan.link_options.feedback);
             });
  steps.each(&StagePlan::emulates_fixed_function, "mask-clip-distances",
             passes::mask_clip_distances);
  steps.each(&StagePlan::supplies_point_size, "supply-point-size", passes::supply_point_size);
  for (size_t index = 0; index < plan.stages.size(); ++index) {
    const passes::ClipSpaceChange change = plan.stages[index].clip_space;
    if (change.negates_y || change.halves_depth) {
      steps.on(program.stages[index], "change-clip-space",
               [change](ir::Module& module) { passes::change_clip_space(module, change); });
    }
  }
}

void move_uniforms(const Steps& steps) {
  // These two leave no use of a uniform but a load or an access chain from its own variable.
  steps.each(true, "split-copies", passes::split_copies);
  steps.each(true, "specialize-calls", passes::specialize_calls);
  // Lists the uniforms outside blocks for the passes that follow.
  steps.each(true, "split-descriptors", passes::split_descriptors);
  steps.each(true, "replace-rectangle-textures", passes::replace_rectangle_textures);
  steps.across("gather-uniforms", passes::gather_default_block);
  // After that, which refuses uniforms that are too large to copy.
  steps.across("share-initializers", passes::share_initializers);
  // After that, since it adds the counters to the list and they do not belong in the block.
  steps.each(true, "move-atomic-counters", passes::move_atomic_counters);
}

void assign_numbers(const Plan& plan, const passes::Program& program, const Steps& steps) {
  steps.each(plan.is_for_opengl, "bind-locations", [&](const auto&, StageModule& stage) {
    passes::bind_locations(program, stage, plan.link_options);
  });
  steps.each(plan.is_for_opengl, "spread-double-attributes", passes::spread_double_attributes);
  // Once all chosen locations are known, and early, so that theirs are free for others.
  steps.each(plan.checks_overlaps, "remove-unused-aliases", passes::remove_unused_aliases);
  steps.each(plan.is_for_opengl, "drop-inactive-attributes", passes::drop_inactive_attributes);
  if (plan.is_for_opengl) {
    steps.between("pack-varyings",
                  [](const auto& whole, StageModule& producer, StageModule& consumer) {
                    passes::pack_varyings(whole, producer, &consumer);
                  });
  }
  steps.each(&StagePlan::only_feeds_back, "pack-varyings", [&](const auto&, StageModule& stage) {
    passes::pack_varyings(program, stage, nullptr);
  });
  if (plan.locations) {
    steps.across("assign-locations", passes::assign_locations, *plan.locations);
  }
  steps.between("zero-unwritten-inputs", passes::zero_unwritten_inputs);
  if (plan.assigns_uniform_locations) {
    steps.across("assign-uniform-locations", passes::assign_uniform_locations);
  }
  if (plan.bindings) {
    steps.across("assign-bindings", passes::assign_bindings, *plan.bindings);
  }
  for (size_t index = 0; plan.checks_overlaps && index < program.stages.size(); ++index) {
    passes::refuse_overlaps(program, program.stages[index]);
  }
}

}  // namespace

passes::PassRunner make_runner(const PassTrace& trace, Diagnostics& diagnostics) {
  if (!kChecksItself && trace.listener == nullptr) {
    return {};
  }
  // The optimiser runs a pass for each function, and to verify a module of thousands each time
  // would take minutes. So each pass is checked only until it has had this many ids verified.
  constexpr uint64_t kIdsVerifiedPerPass = 200'000;
  return passes::PassRunner([&, verified = std::map<std::string_view, uint64_t>()](
                                std::string_view pass, ir::Module& module) mutable {
    if (trace.listener != nullptr && (trace.pass == pass || trace.pass == "all")) {
      trace.listener->after_pass(pass, binary::write(module).words);
    }
    if (kChecksItself && !diagnostics.has_errors() && verified[pass] < kIdsVerifiedPerPass) {
      verified[pass] += module.bound();
      if (const std::optional<ir::Violation> violation = ir::verify(module)) {
        diagnostics.fatal({}, "pass-broke-module"_diag,
                          "internal error: after the pass '{}', the module is invalid: {}", pass,
                          violation->message);
      }
    }
  });
}

void run_rewrites(const Plan& plan, const passes::Program& program, const passes::PassRunner& run) {
  const Steps steps(plan, program, run);
  // Before all else, since until then the stage is only a copy of the next.
  if (plan.supplied_stage) {
    steps.between(*plan.supplied_stage + 1, "supply-control-shader", passes::supply_control_shader);
  }
  // Early, so that the passes below see the arrays' final lengths and only the code that stays.
  steps.each(!plan.specializations.empty(), "specialize", [&](const auto&, StageModule& stage) {
    passes::specialize(stage.module, plan.specializations, program.diagnostics(stage));
  });
  steps.each(!plan.entry_point.empty(), "select-entry-point", [&](const auto&, StageModule& stage) {
    passes::select_entry_point(stage.module, plan.entry_point, program.diagnostics(stage));
  });
  // While each index still has the array that the source gave it.
  steps.each(&StagePlan::clamps_indices, "clamp-indices", passes::clamp_indices);
  // Before the uniforms move, since some of these add one.
  translate_builtins(plan, program, steps);
  if (plan.moves_uniforms) {
    move_uniforms(steps);
  }
  // After every pass that adds a descriptor, an input or an output.
  assign_numbers(plan, program, steps);
  // Last, since the passes above turn inputs and outputs into private variables.
  steps.each(&StagePlan::zero_initializes, "zero-initialize", passes::zero_initialize);
}

void run_optimizer(const Plan& plan, OptimizationLevel level, const passes::Program& program,
                   const passes::PassRunner& run) {
  const Steps steps(plan, program, run);
  // From the last stage to the first, so that each knows what the next still reads.
  const auto optimize_stages = [&] {
    for (size_t index = plan.stages.size(); index-- > 0;) {
      const passes::OptimizeSettings settings = {
          .for_size = level == OptimizationLevel::Size,
          .preserve_bindings = plan.stages[index].preserves_bindings,
          .keep_uncalled = plan.stages[index].keeps_uncalled};
      steps.on(program.stages[index], "optimize",
               [&](ir::Module& module) { passes::optimize(module, settings, run); });
      steps.between(index, "remove-dead-outputs", passes::remove_dead_outputs);
    }
  };
  optimize_stages();
  // Only now is it plain what the outputs hold, and which of their components are read.
  bool has_narrowed = false;
  steps.between("narrow-varyings",
                [&](const auto& whole, StageModule& producer, StageModule& consumer) {
                  has_narrowed |= passes::narrow_varyings(whole, producer, consumer);
                });
  if (has_narrowed) {
    optimize_stages();
  }
}

void match_stages_for_opengl(const Plan& plan, const passes::Program& program,
                             const passes::PassRunner& run) {
  Steps(plan, program, run).between("match-varying-qualifiers", passes::match_varying_qualifiers);
}

std::vector<uint32_t> write_module(const passes::Program& program, StageModule& stage, bool strips,
                                   const passes::PassRunner& run) {
  constexpr size_t kBoundWord = 3;
  // After everything that can turn a count into a constant.
  run("hide-mesh-counts", stage.module, [&] { passes::hide_excess_mesh_counts(stage.module); });
  binary::Written written = binary::write(stage.module, {.strip_debug_info = strips});
  if (!written.error.empty()) {
    program.diagnostics(stage).fatal({}, "cannot-write-module"_diag, "{}", written.error);
  }
  if (written.words[kBoundWord] > stage.options.max_id_bound) {
    program.diagnostics(stage).fatal({}, "id-bound-past-limit"_diag,
                                     "the module's id bound is {}, but the limit is {}",
                                     written.words[kBoundWord], stage.options.max_id_bound);
  }
  return std::move(written.words);
}

}  // namespace gliss::driver
