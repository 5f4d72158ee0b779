// Runs each pass under its name, and lets an observer see the module that the pass leaves. That is
// how builds with assertions verify the IR after every pass, and how `--print-after` works.
#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "base/static_table.h"
#include "ir/module.h"

namespace gliss::passes {

// Every pass, roughly in the order of the lists in driver/pass_list.cpp, optimize/pipeline.cpp and
// the back ends. The first two make the module.
inline constexpr InlineText<31> kPassNames[] = {
    "lower",
    "read",
    "supply-control-shader",
    "specialize",
    "select-entry-point",
    "clamp-indices",
    "match-per-vertex",
    "place-legacy-outputs",
    "broadcast-frag-color",
    "split-per-vertex",
    "translate-draw-parameters",
    "change-window-space",
    "clip-by-planes",
    "clamp-vertex-colors",
    "select-face-colors",
    "capture-outputs",
    "mask-clip-distances",
    "supply-point-size",
    "change-clip-space",
    "split-copies",
    "specialize-calls",
    "split-descriptors",
    "replace-rectangle-textures",
    "gather-uniforms",
    "share-initializers",
    "move-atomic-counters",
    "bind-locations",
    "spread-double-attributes",
    "remove-unused-aliases",
    "drop-inactive-attributes",
    "pack-varyings",
    "assign-locations",
    "zero-unwritten-inputs",
    "assign-uniform-locations",
    "assign-bindings",
    "zero-initialize",
    "remove-dead-outputs",
    "narrow-varyings",
    "match-varying-qualifiers",
    "fold-branches",
    "lift-returns",
    "inline-calls",
    "localize-privates",
    "split-aggregates",
    "promote-locals",
    "simplify",
    "merge-blocks",
    "unroll-loops",
    "remove-dead-code",
    "convert-ifs",
    "remove-dead-globals",
    "compact-branches",
    "optimize",
    "hide-mesh-counts",
    "use-plain-forms",
    "match-signedness",
    "wgsl-overrides",
    "wgsl-pointers",
    "wgsl-resources",
    "wgsl-textures",
    "wgsl-barriers",
    "wgsl-memory",
    "wgsl-interface",
    "wgsl-early-values",
    "forward-handles",
    "bind-arguments",
    "fix-constants",
    "switch-on-descriptors",
    "combine-samplers",
    "split-varying-structs",
    "split-accesses",
    "narrow-input-depth",
    "widen-depth",
    "defer-demotion",
    "fence-atomics",
    "blocks-as-words",
};

constexpr bool is_pass_name(std::string_view name) {
  return std::ranges::any_of(kPassNames, [name](const auto& each) { return each.view() == name; });
}

// A literal that is one of kPassNames. Any other fails the build.
struct PassName {
  consteval PassName(const char* name) : text(name) {
    if (!is_pass_name(name)) {
      throw "add the pass to kPassNames";
    }
  }

  const char* text;
};

class PassRunner {
 public:
  using Observer = std::function<void(std::string_view pass, ir::Module& module)>;

  PassRunner() = default;
  explicit PassRunner(Observer observer) : observer_(std::move(observer)) {}

  // Calls `pass`, which changes `module`, and gives what it gives.
  template <typename Pass>
  auto operator()(PassName name, ir::Module& module, const Pass& pass) const {
    if constexpr (std::is_void_v<decltype(pass())>) {
      pass();
      finish(name, module);
    } else {
      auto result = pass();
      finish(name, module);
      return result;
    }
  }

  // For a pass that has just made the module, or has changed several.
  void finish(PassName name, ir::Module& module) const {
    if (observer_) {
      observer_(name.text, module);
    }
  }

 private:
  Observer observer_;
};

}  // namespace gliss::passes
